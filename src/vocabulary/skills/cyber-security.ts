export default `
# name | aliases | implies

## Cyber security | skill
Cyber security | cybersecurity; information security; IT security; infosec; information assurance; computer security; IT-Sicherheit; Informationssicherheit; cybersécurité; ciberseguridad; 信息安全; ?security
Network security | 网络安全 | Cyber security; Computer networking
Application security | AppSec; web application security; web security; product security | Cyber security
Cloud security | CSPM | Cyber security; Cloud computing
Container security | Kubernetes security | Cyber security
Endpoint security | endpoint protection; antivirus; anti-virus | Cyber security
Endpoint detection and response | ?EDR; XDR | Endpoint security
Email security | DMARC; DKIM | Cyber security
DDoS mitigation | DDoS; denial of service | Network security
Data security | | Cyber security
Data loss prevention | ?DLP | Data security
Operational technology security | OT security; ICS security; IEC 62443 | Cyber security
Security architecture | security engineering | Cyber security
Zero trust | ZTNA | Cyber security
Secure coding | secure SDLC; secure software development; secure development | Application security
OWASP | OWASP Top 10 | Application security
Application security testing | SAST; DAST; software composition analysis | Application security
Threat modelling | threat modeling | Cyber security
Penetration testing | pen testing; pentesting; pentest; penetration tests; ethical hacking; offensive security; VAPT | Cyber security
Red teaming | ?red team; purple team; adversary emulation | Penetration testing
Exploit development | vulnerability research | Cyber security
Social engineering | phishing simulations | Cyber security
Vulnerability management | vulnerability assessment; vulnerability scanning; vulnerability scans; vulnerability remediation; remediated vulnerabilities; remediated CVEs; patched vulnerabilities; patched CVEs; triaged vulnerabilities; triaged CVEs | Cyber security
Security operations centre | security operations center; ?SOC; SecOps; ?blue team | Cyber security
Security monitoring | threat detection; detection engineering; triaged security alerts; triaged SOC alerts; alert triage; detection rules; wrote detections | Cyber security
Security incident response | cyber incident response; ?incident response; incident handling; CSIRT; contained security incidents; contained compromises; contained breaches; investigated security incidents; investigated compromises; investigated breaches; triaged security incidents; triaged compromises; triaged breaches; responded to security incidents; ransomware incidents; ransomware response; phishing incidents; IR playbooks | Cyber security
Threat intelligence | cyber threat intelligence | Cyber security
Threat hunting | | Cyber security
Malware analysis | | Cyber security
Binary analysis | binary reverse engineering; software reverse engineering
Digital forensics | computer forensics; DFIR | Cyber security
Intrusion detection | intrusion prevention; IDS/IPS; ?IDS | Network security
Firewalls | firewall administration; firewall management; firewall configuration | Network security
Web application firewalls | WAF | Firewalls
System hardening | server hardening; CIS Benchmarks; STIG | Cyber security
Identity and access management | ?IAM; identity management; access management; identity governance
Privileged access management | ?PAM | Identity and access management
Role-based access control | RBAC | Identity and access management
Single sign-on | ?SSO | Identity and access management
Multi-factor authentication | ?MFA; two-factor authentication; 2FA | Identity and access management
Cryptography | encryption
Public key infrastructure | PKI; certificate management | Cryptography
Phishing defence | phishing; anti-phishing
Security awareness training | ?security awareness | Cyber security
?Security assessments | ?security audits; security risk assessments; cyber risk
IT audit | IT auditing; IT general controls; ITGC; IT controls
Governance, risk and compliance | GRC
NIST frameworks | ?NIST; NIST CSF; NIST 800-53; NIST 800-171; NIST Cybersecurity Framework | Cyber security
NIST Risk Management Framework | RMF; FISMA; eMASS | NIST frameworks
ISO 27001 | ISO27001; ISO/IEC 27001; ISMS | Cyber security
SOC 2 | SOC2; SOC 2 Type II
PCI DSS | PCI compliance; ?PCI
FedRAMP | | Cyber security
CMMC | | Cyber security
MITRE ATT&CK | | Cyber security

## Cyber security | tool
SIEM | security information and event management | Security monitoring
?SOAR | Cortex XSOAR | Cyber security
Microsoft Sentinel | Azure Sentinel | SIEM
QRadar | IBM QRadar | SIEM
ArcSight | | SIEM
LogRhythm | | SIEM
Splunk Enterprise Security | Splunk ES | SIEM; Splunk
Wazuh | | SIEM
CrowdStrike | | Endpoint detection and response
SentinelOne | | Endpoint detection and response
Microsoft Defender | Windows Defender; Defender for Endpoint | Endpoint security
McAfee | Trellix | Endpoint security
Symantec Endpoint Protection | | Endpoint security
Sophos | | Cyber security
Proofpoint | | Email security
Mimecast | | Email security
Palo Alto Networks | Palo Alto firewalls; PAN-OS | Firewalls
Fortinet | FortiGate | Firewalls
Check Point firewalls | Checkpoint firewalls | Firewalls
Cisco ASA | Cisco Firepower | Firewalls; Cisco
Cisco ISE | | Network security; Cisco
SonicWall | | Firewalls
pfSense | | Firewalls
Zscaler | | Network security
?Snort | | Intrusion detection
Suricata | | Intrusion detection
Nessus | Tenable.io; Tenable.sc; ?Tenable | Vulnerability management
Qualys | | Vulnerability management
Rapid7 | Nexpose; InsightVM | Vulnerability management
Nmap | | Network security
Metasploit | | Penetration testing
Burp Suite | BurpSuite | Penetration testing
Kali Linux | | Linux; Penetration testing
Cobalt Strike | | Red teaming
Ghidra | | Binary analysis
IDA Pro | | Binary analysis
?EnCase | | Digital forensics
FTK | | Digital forensics
Snyk | | Application security testing
Veracode | | Application security testing
Checkmarx | | Application security testing
Okta | | Identity and access management
Auth0 | | Identity and access management
Keycloak | | Identity and access management
SailPoint | | Identity and access management
CyberArk | | Privileged access management
OAuth | OAuth2; OAuth 2.0; OpenID Connect; OIDC
SAML | | Single sign-on
JSON Web Tokens | JWT
Kerberos
TLS | SSL; SSL certificates
RSA Archer | | Governance, risk and compliance

## Cyber security | certificate
CISSP | Certified Information Systems Security Professional | Cyber security
CISM | Certified Information Security Manager | Cyber security
CISA | Certified Information Systems Auditor | IT audit
CRISC | | Governance, risk and compliance
CCSP | Certified Cloud Security Professional | Cloud security
SSCP | | Cyber security
CompTIA Security+ | Security+; Sec+ | Cyber security
CompTIA CySA+ | CySA+ | Security monitoring
CompTIA PenTest+ | | Penetration testing
CompTIA CASP+ | CASP+; SecurityX | Cyber security
Certified Ethical Hacker | CEH | Penetration testing
OSCP | Offensive Security Certified Professional | Penetration testing
GIAC certification | GIAC; GSEC; GCIH; GCIA; GPEN; GCFA | Cyber security
PCNSE | | Palo Alto Networks
DoD 8570 certification | DoD 8570; DoD 8140; IAT Level II | Cyber security
`;
