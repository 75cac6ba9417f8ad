export default `
# name | aliases | implies

## Cloud and DevOps | skill
Cloud computing | ?cloud; cloud services; cloud platforms; cloud technologies; cloud infrastructure; public cloud; cloud environments; IaaS; PaaS; 云计算; cloud solutions; cloud providers; cloud-based; cloud applications; cloud systems
Cloud architecture | cloud-native; Well-Architected Framework | Cloud computing
Cloud migration | lift and shift; cloud adoption; cloud transformation; migrated to the cloud; migration to the cloud | Cloud computing
Hybrid cloud | multi-cloud; private cloud | Cloud computing
Cloud cost management | FinOps; cloud cost optimization; cloud cost optimisation | Cloud computing
Serverless | serverless architecture; serverless computing; FaaS; function as a service | Cloud computing
DevOps | Dev Ops
DevSecOps | | DevOps
GitOps | | DevOps
Site reliability engineering | SRE; site reliability
Platform engineering | internal developer platform
CI/CD | CICD; continuous integration; continuous delivery; continuous deployment; build pipelines; deployment pipelines; CI-CD; CI tools; CI pipelines; release automation; automated builds; CI server; CI and CD; ?CI
Infrastructure as code | IaC; infrastructure automation
Configuration management
Containerisation | containerization; ?containers; containerized; containerised
Container orchestration | | Containerisation
Service mesh | | Microservices
Release management | release engineering; software releases
Build automation | build tools
Deployment automation | automated deployments; blue-green deployments; canary deployments; canary releases
Feature flags | feature toggles; LaunchDarkly
Observability | ?monitoring; ?logging; ?alerting; monitoring tools; monitoring and logging
System monitoring | infrastructure monitoring; monitoring and alerting; server monitoring; application monitoring; application performance monitoring; ?performance monitoring
Log management | centralized logging; centralised logging; log aggregation; log analysis
Distributed tracing | ?Jaeger; Zipkin | Observability
Service level objectives | ?SLO; ?SLI; error budgets
On-call support | on-call rotation; on-call rota; carried the pager; carry the pager; pager rotation; on call for production; production on-call
?Postmortems | blameless postmortems; post-incident reviews
Chaos engineering
Load balancing | load balancers
Auto scaling | autoscaling
Content delivery networks | ?CDN
Secrets management

## Cloud platforms | tool
Amazon Web Services | AWS; Amazon AWS; AWS cloud | Cloud computing
Amazon EC2 | EC2; AWS EC2 | Amazon Web Services
Amazon S3 | ?S3; AWS S3 | Amazon Web Services
AWS Lambda | ?Lambda; Lambda functions | Amazon Web Services; Serverless
Amazon RDS | ?RDS; AWS RDS; Amazon Aurora; AWS Aurora | Amazon Web Services; Relational databases
Amazon ECS | ?ECS; AWS ECS; Fargate; AWS Fargate | Amazon Web Services; Container orchestration
Amazon EKS | EKS; AWS EKS | Amazon Web Services; Kubernetes
Amazon SQS | SQS; AWS SQS | Amazon Web Services; Message queues
Amazon SNS | ?SNS; AWS SNS | Amazon Web Services
Amazon VPC | VPC; AWS VPC | Cloud computing
Amazon CloudFront | CloudFront | Amazon Web Services; Content delivery networks
Amazon CloudWatch | CloudWatch | Amazon Web Services; System monitoring
Amazon Route 53 | Route 53; Route53 | Amazon Web Services; DNS
Amazon Cognito | Cognito | Amazon Web Services
Amazon EventBridge | EventBridge | Amazon Web Services
AWS CloudFormation | CloudFormation | Amazon Web Services; Infrastructure as code
AWS CDK | ?CDK; Cloud Development Kit | Amazon Web Services; Infrastructure as code
AWS IAM | | Amazon Web Services; Identity and access management
AWS Step Functions | Step Functions | Amazon Web Services
AWS Elastic Beanstalk | Elastic Beanstalk | Amazon Web Services
AWS CodePipeline | CodePipeline; CodeBuild; CodeDeploy | Amazon Web Services; CI/CD
AWS CloudTrail | CloudTrail | Amazon Web Services
Microsoft Azure | Azure; MS Azure; Windows Azure | Cloud computing
Azure DevOps | VSTS; ADO pipelines; Azure Pipelines | CI/CD
Azure Functions | | Microsoft Azure; Serverless
Azure Kubernetes Service | AKS | Microsoft Azure; Kubernetes
Azure App Service | | Microsoft Azure
Azure Logic Apps | Logic Apps | Microsoft Azure
Azure Service Bus | | Microsoft Azure; Message queues
Azure Monitor | Application Insights | Microsoft Azure; System monitoring
Azure Resource Manager | ARM templates; Azure Bicep; ?Bicep | Microsoft Azure; Infrastructure as code
Google Cloud Platform | ?GCP; Google Cloud | Cloud computing
Google Kubernetes Engine | GKE | Google Cloud Platform; Kubernetes
Google Cloud Run | Cloud Run | Google Cloud Platform; Serverless
Google Cloud Functions | Cloud Functions | Google Cloud Platform; Serverless
Google App Engine | App Engine | Google Cloud Platform
Google Compute Engine | Compute Engine | Google Cloud Platform
Oracle Cloud Infrastructure | ?OCI | Cloud computing
IBM Cloud | Bluemix | Cloud computing
Alibaba Cloud | Aliyun; 阿里云 | Cloud computing
DigitalOcean | Digital Ocean | Cloud computing
Heroku | | Cloud computing
Vercel
Netlify
Cloudflare | | Content delivery networks
Akamai | | Content delivery networks
OpenStack | | Cloud computing
Cloud Foundry | Pivotal Cloud Foundry | Cloud computing

## DevOps tools | tool
Docker | Dockerfile; dockerized | Containerisation
Docker Compose | | Docker
Docker Swarm | | Docker; Container orchestration
Podman | | Containerisation
Kubernetes | k8s; kubectl | Container orchestration
?Helm | Helm charts | Kubernetes
Kustomize | | Kubernetes
OpenShift | Red Hat OpenShift | Kubernetes
?Rancher | | Kubernetes
Istio | | Service mesh
Linkerd | | Service mesh
?Envoy | Envoy proxy
Terraform | OpenTofu; HashiCorp Terraform | Infrastructure as code
Terragrunt | | Terraform
Pulumi | | Infrastructure as code
Crossplane | | Infrastructure as code; Kubernetes
Ansible | Ansible Tower | Configuration management; Infrastructure as code
?Puppet | Puppet Enterprise | Configuration management
Chef Infra | Opscode Chef; Chef cookbooks | Configuration management
SaltStack | | Configuration management
?Vagrant
HashiCorp Packer
HashiCorp Vault | ?Vault | Secrets management
HashiCorp Consul | ?Consul
HashiCorp Nomad | | Container orchestration
?Jenkins | Jenkins pipelines; Jenkins CI; Jenkinsfile | CI/CD
GitHub Actions | | CI/CD; GitHub
GitLab CI | GitLab CI/CD; GitLab pipelines | CI/CD; GitLab
CircleCI | Circle CI | CI/CD
Travis CI | TravisCI; ?Travis | CI/CD
TeamCity | | CI/CD
Atlassian Bamboo | ?Bamboo | CI/CD
Argo CD | ArgoCD | CI/CD; GitOps; Kubernetes
Flux CD | FluxCD | GitOps; Kubernetes
Spinnaker | | CI/CD
Tekton | | CI/CD
Octopus Deploy | | Deployment automation
Artifactory | JFrog
Sonatype Nexus | Nexus Repository
Prometheus | PromQL | System monitoring; Observability
Grafana | | System monitoring; Observability
Datadog | | System monitoring; Observability
New Relic | NewRelic | System monitoring; Observability
Dynatrace | | System monitoring; Observability
AppDynamics | | System monitoring
OpenTelemetry | | Observability
Elastic Stack | ELK; ELK stack | Elasticsearch; Log management
Kibana
Logstash | | Log management
Fluentd | Fluent Bit | Log management
Splunk | | Log management
?Sentry | Sentry.io
PagerDuty | | On-call support
Opsgenie | | On-call support
Nagios | Icinga | System monitoring
Zabbix | | System monitoring
Nginx | | Web servers
Apache HTTP Server | Apache httpd; Apache web server; ?Apache | Web servers
Apache Tomcat | Tomcat | Web servers
IIS | Internet Information Services | Web servers
WebSphere | IBM WebSphere | Web servers
WebLogic | Oracle WebLogic | Web servers
JBoss | WildFly | Web servers
Web servers | application servers
HAProxy | | Load balancing
Traefik | | Load balancing
ZooKeeper | Apache ZooKeeper
etcd
Concourse CI | ?Concourse | CI/CD
Drone CI | | CI/CD

## Cloud and DevOps | certificate
AWS Certified Solutions Architect | AWS Solutions Architect Associate | Amazon Web Services; Cloud architecture
AWS Certified Solutions Architect Professional | AWS Solutions Architect Professional | AWS Certified Solutions Architect
AWS Certified Developer | AWS Developer Associate | Amazon Web Services
AWS Certified SysOps Administrator | AWS SysOps | Amazon Web Services
AWS Certified DevOps Engineer | | Amazon Web Services; DevOps
AWS Certified Cloud Practitioner | AWS Cloud Practitioner | Amazon Web Services
Azure Fundamentals | AZ-900 | Microsoft Azure
Azure Administrator Associate | AZ-104 | Microsoft Azure
Azure Developer Associate | AZ-204 | Microsoft Azure
Azure Solutions Architect Expert | AZ-305 | Microsoft Azure; Cloud architecture
Google Professional Cloud Architect | Professional Cloud Architect | Google Cloud Platform; Cloud architecture
Google Associate Cloud Engineer | | Google Cloud Platform
Certified Kubernetes Administrator | CKA | Kubernetes
Certified Kubernetes Application Developer | CKAD | Kubernetes
Terraform Associate | HashiCorp Certified Terraform Associate | Terraform
TOGAF | | Enterprise architecture
`;
