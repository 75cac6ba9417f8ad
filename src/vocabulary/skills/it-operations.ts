export default `
# name | aliases | implies

## IT support | skill
Information technology | ?IT; ICT; Informationstechnik; informatique; tecnologías de la información; 信息技术; ?informática
Information systems | management information systems; computer information systems; ?MIS; Wirtschaftsinformatik | Information technology
Technical support | IT support; tech support; end-user support; user support; support informatique; soporte técnico; 技术支持; tier 1 tickets; tier 2 tickets; tier 3 tickets; L1 support; L2 support; L3 support; supported users; supported end users; resolved user issues; closed user issues; first-line IT; 3rd line support; third-line support; reset passwords; support engineering
Help desk | helpdesk; service desk; first-line support; second-line support; tier 1 support; tier 2 support; 1st line support; 2nd line support | Technical support
Desktop support | deskside support; PC support; end-user computing | Technical support; Information technology
Application support | software support | Technical support
Remote support | remote troubleshooting; ?remote assistance | Technical support
Troubleshooting | troubleshoot; trouble shoot; trouble shooting; troubleshot; troubleshooted; resolve technical issues; resolving technical issues; diagnose issues; diagnosing issues; fault finding; traced faults; diagnosed faults; fixed faults; rectified faults; fault diagnosis; diagnosed problems; diagnosed failures; isolated problems; isolated failures; diagnosed issues; find and fix faults; found and fixed faults; find faults; fault-find; resolved technical issues
Computer hardware | PC hardware; hardware and software; ?hardware installation; hardware upgrades; ?hardware
Computer repair | PC repair; laptop repair; hardware troubleshooting; hardware repair; repaired laptops; repaired PCs; repaired computers; repaired desktops; fixed laptops; fixed PCs; fixed computers; fixed desktops; replaced hard drives; replaced motherboards; replaced RAM; troubleshooting hardware; troubleshot hardware | Computer hardware; Troubleshooting
Software installation | installed software; software deployment; software upgrades
Computer imaging | OS imaging; OS deployment; reimaging; Norton Ghost; imaged laptops; imaged PCs; imaged computers; imaged desktops; imaged workstations; reimaged laptops; reimaged PCs; reimaged computers; reimaged desktops; reimaged workstations; deployed laptops; deployed PCs; deployed computers; deployed desktops; deployed workstations; rolled out laptops; rolled out PCs; imaging and deploying; imaging computers; Microsoft Deployment Toolkit | Desktop support
Printer support | print servers; network printers; printer troubleshooting; fixed printers; installed printers; supported printers
User account management | password resets; user provisioning; account provisioning; user administration; created user accounts; managed user accounts; provisioned user accounts; unlocked accounts; joiners, movers and leavers
Ticketing systems | ticket management; support tickets; trouble tickets; help desk tickets; help desk software; helpdesk software; ticketing software; ticketing tools; closed tickets; resolved tickets; logged tickets; triaged tickets; escalated tickets; ticket queue
End-user training | user training; trained users
Knowledge management | ?knowledge base; knowledge base articles; KB articles
IT service management | ITSM; IT service delivery | Information technology
Incident management | major incident management; incident commander; managed outages; managed major incidents; led outages; led major incidents; coordinated outages; coordinated major incidents; P1 incidents; Sev 1 incidents
?Problem management | | IT service management
IT change management | change advisory board | IT service management
IT asset management | ITAM; CMDB; software asset management; software licensing | Information technology
Service level agreements | SLA; service level management
IT operations | IT management | Information technology
IT infrastructure | infrastructure management; ?infrastructure; infrastructure architecture | Information technology
IT strategy | technology strategy; technology roadmap; IT roadmap | Information technology
IT governance | COBIT | Information technology
Managed services | managed service provider
Mobile device management | ?MDM; endpoint management; AirWatch; Workspace ONE
Audio-visual systems | audio-visual; audiovisual; AV equipment; AV support
Video conferencing | videoconferencing; Google Hangouts
Systems analysis
Software implementation | system implementation

## Systems administration | skill
System administration | sysadmin; server administration; server management; Systemadministration; administration système; administración de sistemas; administered servers; managed servers; maintained servers | Information technology
Linux administration | Linux system administration; administered Linux servers; managed Linux servers; maintained Linux servers; ran Linux servers; patched Linux servers; administering Linux; Linux sysadmin; Linux hosts; Linux fleet | Linux; System administration
Windows administration | Windows Server administration; administered Windows servers; managed Windows servers; maintained Windows servers; administering Windows Server | Windows Server; System administration
Virtualisation | virtualization; virtual machines; hypervisors; ran virtual servers; managed virtual servers; provisioned virtual servers; ?VMs
Virtual desktop infrastructure | VDI; Azure Virtual Desktop; VMware Horizon; virtual desktops; desktop as a service | Virtualisation
Patch management | security patching; OS patching; security patches; WSUS; patched servers; patched workstations; patched endpoints; patched systems; server patching; monthly patching; patch cycle; Patch Tuesday
Backup and recovery | backup and restore; data backup; ?backups; data recovery; backup jobs; restored backups; test restores
Disaster recovery | disaster recovery planning; DR tests; DR plan; DR drills; DR site; tested failover; failover tests
Business continuity | business continuity planning; BCP
Storage administration | storage area networks; ?SAN; ?NAS; network-attached storage; iSCSI; Fibre Channel
?RAID | RAID arrays
Data centre operations | data center; data centre; datacenter; data center operations | IT infrastructure
Server hardware | blade servers; rack and stack; Dell PowerEdge; HP ProLiant | Computer hardware

## Systems administration | tool
Linux | GNU/Linux
Red Hat Enterprise Linux | RHEL; Red Hat; RedHat; CentOS; Rocky Linux | Linux
Ubuntu | | Linux
Debian | | Linux
SUSE | SLES | Linux
Unix
HP-UX | | Unix
FreeBSD | | Unix
Solaris | | Unix
AIX | IBM AIX | Unix
Microsoft Windows | ?Windows; MS Windows; Windows 10; Windows 11; Windows 7; Windows XP; Windows OS
Windows Server | Windows NT; Server 2012; Server 2016; Server 2019; Server 2022 | Microsoft Windows
macOS | Mac OS; OS X; Mac OS X; OSX; Macintosh
Active Directory | AD DS; ADFS; AD accounts; AD users; AD groups; domain controllers; ADUC
Group Policy | ?GPO | Active Directory
Microsoft Entra ID | Entra ID; Azure AD; Azure Active Directory | Identity and access management
LDAP | OpenLDAP
Microsoft Exchange | Exchange Server; Exchange Online; MS Exchange
Microsoft 365 administration | Office 365 administration; O365 administration; Office 365 migration; M365 administration; administered Microsoft 365; administered Office 365; administered M365; administered O365; administering Microsoft 365; administering Office 365; administering M365; administering O365; Microsoft 365 tenant; Microsoft 365 admin; Office 365 tenant; Office 365 admin; M365 tenant; M365 admin; O365 tenant; O365 admin; 365 admin center; 365 admin centre | Microsoft 365
Microsoft Intune | Intune; Windows Autopilot | Mobile device management
SCCM | System Center Configuration Manager; MECM
SCOM | System Center Operations Manager | System monitoring
Jamf | Jamf Pro | Mobile device management; macOS
Kandji | | Mobile device management
VMware | vSphere; ESXi; vCenter; ESX | Virtualisation
Hyper-V | HyperV | Virtualisation
?KVM | QEMU | Virtualisation
Proxmox | | Virtualisation
VirtualBox | | Virtualisation
Citrix | XenApp; XenDesktop | Virtualisation
Nutanix | | Virtualisation
Veeam | | Backup and recovery
Commvault | | Backup and recovery
Veritas NetBackup | NetBackup | Backup and recovery
Backup Exec | | Backup and recovery
NetApp | | Storage administration
Dell EMC storage | Dell EMC; EMC storage | Storage administration
Ceph | | Storage administration
NFS
SSH | PuTTY
FTP | SFTP
SMTP
Remote Desktop | ?RDP; VNC
TeamViewer | | Remote support
ServiceNow | Service Now | Ticketing systems
BMC Remedy | ?Remedy | Ticketing systems
Jira Service Management | Jira Service Desk | Ticketing systems; Jira
Freshservice | | Ticketing systems
ConnectWise | | Ticketing systems
Ivanti Service Manager | Cherwell | Ticketing systems
Spiceworks | | Ticketing systems
HaloITSM | HaloPSA | Ticketing systems
Autotask | | Ticketing systems
TOPdesk | | Ticketing systems
Kaseya
ManageEngine
Control-M | | Batch processing
AutoSys | | Batch processing
Lotus Notes | IBM Notes; Lotus Domino
Documentum | | Document management
OpenText | | Document management
Crestron | | Audio-visual systems
Extron | | Audio-visual systems
?Fedora | Fedora Linux | Linux
Arch Linux | | Linux
MS-DOS | ?DOS

## Computer networks | skill
Computer networking | computer networks; ?networking; network infrastructure; network protocols; networking protocols; IP networking; Netzwerktechnik; réseaux informatiques; redes informáticas; 计算机网络; switch ports; basic networking; networking fundamentals
Network administration | network management; network operations; network support | Computer networking
Network design | network architecture; network engineering | Computer networking
Network monitoring | ?NOC; network operations center; network operations centre | Computer networking
Network troubleshooting | packet analysis; packet capture | Computer networking; Troubleshooting
Network automation | Netmiko | Computer networking
Routing and switching | routers and switches; switches and routers; routing protocols; network switches; ?routers; configured switches; configured routers; Catalyst switches; core switches | Computer networking
Wireless networking | Wi-Fi; WiFi; WLAN; wireless networks; 802.11; wireless access points; deployed access points; installed access points; configured access points; wireless site surveys; wireless controllers | Computer networking
Local area networks | LAN; Ethernet | Computer networking
Wide area networks | WAN | Computer networking
Software-defined networking | ?SDN | Computer networking
IP addressing | subnetting; IPv4; IPv6 | TCP/IP
Voice over IP | VoIP; IP telephony; SIP trunking; unified communications

## Computer networks | tool
TCP/IP | TCP; UDP; OSI model; TCP-IP; internet protocols; IP protocols | Computer networking
DNS | Domain Name System | Computer networking
DHCP | | Computer networking
BGP | internet peering | Routing and switching
OSPF | | Routing and switching
EIGRP | | Routing and switching
MPLS | | Wide area networks
VLAN | Spanning Tree | Local area networks
SD-WAN | | Wide area networks
VPN | virtual private networks; IPsec; OpenVPN; WireGuard; AnyConnect; GlobalProtect; site-to-site tunnels
QoS | | Computer networking
SNMP | | Network monitoring
Cisco | Cisco IOS; Cisco routers; Cisco switches; Cisco Catalyst | Computer networking
Cisco Nexus | NX-OS; Cisco ACI | Cisco
Cisco Meraki | Meraki | Cisco
Cisco Unified Communications Manager | CUCM; Cisco CallManager; Cisco Call Manager | Voice over IP
?Juniper | Junos; Juniper Networks | Computer networking
?Arista | | Computer networking
Aruba Networks | HPE Aruba | Computer networking
ClearPass | | Aruba Networks
Ubiquiti | UniFi | Computer networking
F5 BIG-IP | ?F5; BIG-IP | Load balancing
Wireshark | tcpdump | Network troubleshooting
SolarWinds | | Network monitoring
PRTG | | Network monitoring
LibreNMS | | Network monitoring
Infoblox | | DNS; DHCP
IP address management | IPAM | Computer networking
Avaya
?Asterisk | FreePBX | Voice over IP
NETCONF | RESTCONF; OpenConfig | Computer networking

## Business systems | tool
Enterprise resource planning | ERP; ERP systems; ERP software
ERP implementation | ERP migration; ERP rollout; implemented a new ERP; implemented an ERP; implemented ERP systems; ERP go-live; ERP conversion | Enterprise resource planning; Software implementation
SAP | SAP ERP; SAP ECC; SAP R/3 | Enterprise resource planning; Accounting software
SAP S/4HANA | S/4HANA; S4HANA; S/4 HANA | SAP
SAP HANA | | SAP
ABAP | SAP ABAP | SAP; Programming
SAP Basis | SAP NetWeaver | SAP
SAP Fiori | SAPUI5; Fiori | SAP
SAP BW | SAP BI | SAP; Data warehousing
SAP SD | | SAP
SAP BTP | SAP Business Technology Platform | SAP
Oracle E-Business Suite | Oracle EBS; Oracle ERP; Oracle Fusion | Enterprise resource planning; Accounting software
PeopleSoft | People Soft | Enterprise resource planning; Accounting software
Microsoft Dynamics | Dynamics 365; D365; MS Dynamics | Accounting software; Enterprise resource planning
Odoo | | Enterprise resource planning; Accounting software
Salesforce administration | Salesforce admin; Salesforce Flow | Salesforce
Salesforce Apex | ?Apex; SOQL; Visualforce | Salesforce; Programming
Lightning Web Components | LWC; Salesforce Lightning | Salesforce
Power Platform | Microsoft Power Platform; Dataverse | Low-code development
Power Apps | PowerApps | Power Platform
Power Automate | Microsoft Flow | Power Platform
SharePoint Framework | SPFx | SharePoint
Microsoft Graph | | Microsoft 365
Zapier
Google Apps Script | Apps Script | Scripting

## IT | certificate
CompTIA A+ | A+ certification; A+ certified; ?A+ | Computer hardware; Technical support
CompTIA Network+ | Network+ | Computer networking
CompTIA Linux+ | Linux+ | Linux
LPIC | | Linux
CompTIA Server+ | | Server hardware
CCNA | Cisco Certified Network Associate | Cisco; Routing and switching
CCNP | Cisco Certified Network Professional | CCNA
CCIE | Cisco Certified Internetwork Expert | CCNP
JNCIA | | Juniper
JNCIS | | JNCIA
JNCIP | | JNCIS
ITIL | ITIL Foundation; ITIL v3; ITIL 4; ITIL v4; ITIL 4 Foundation; ITIL v4 Foundation; ITIL v3 Foundation | IT service management
MCSE | Microsoft Certified Systems Engineer; Microsoft Certified Solutions Expert | Windows Server
MCSA | Microsoft Certified Solutions Associate; Microsoft Certified Systems Administrator
Microsoft Certified Professional | MCITP; MCTS
RHCSA | Red Hat Certified System Administrator | Red Hat Enterprise Linux; Linux administration
RHCE | Red Hat Certified Engineer | RHCSA
VMware Certified Professional | ?VCP | VMware
Google IT Support Certificate | Google IT Support | Technical support
Salesforce Certified Administrator | | Salesforce administration
Salesforce Platform Developer | Salesforce Certified Platform Developer | Salesforce Apex
`;
