export default `
# name | aliases | implies

## APIs and messaging | tool
GraphQL | Apollo GraphQL; Apollo Client | API development
gRPC | | API development
Protocol Buffers | protobuf
?SOAP | SOAP web services; SOAP API; WSDL | Web services
OpenAPI | Swagger | REST APIs
WebSockets | Socket.IO
WebRTC
Webhooks
JSON
XML | XSD; XPath
XSLT | XSL | XML
YAML
HTTP | HTTP/2
Kafka | Apache Kafka; Kafka Streams; Confluent Kafka | Message queues
RabbitMQ | Rabbit MQ; AMQP | Message queues
ActiveMQ | | Message queues
IBM MQ | WebSphere MQ; MQSeries | Message queues
?NATS | | Message queues
ZeroMQ | | Message queues
Apache Camel | | Systems integration
MuleSoft | Mule ESB; Anypoint Platform | Systems integration
Boomi | Dell Boomi | Systems integration
TIBCO | | Systems integration
BizTalk | | Systems integration
webMethods | | Systems integration
Apigee | | API development
API gateways | API management
?Stripe | Stripe API | Payment integration
Twilio
Ethereum | Web3.js; ethers.js | Blockchain
Hyperledger | | Blockchain
CICS | | Mainframe
VSAM | | Mainframe
IBM i | AS/400; AS400; iSeries
UiPath | | Robotic process automation
Automation Anywhere | | Robotic process automation
Blue Prism | | Robotic process automation
OutSystems | | Low-code development
Mendix | | Low-code development
Appian | | Low-code development
Pega | Pegasystems | Low-code development
Camunda
OData | | REST APIs
RocketMQ | | Message queues

## Developer tools | tool
Git | Gitflow | Version control
GitHub | | Git
GitLab | | Git
Bitbucket | | Git
Subversion | SVN | Version control
?Mercurial | | Version control
Perforce | | Version control
ClearCase | | Version control
Team Foundation Server | Microsoft Team Foundation; ?TFS | Version control
Maven | Apache Maven
Gradle
Apache Ant | ?Ant
CMake
Makefiles | GNU Make
Bazel
npm | pnpm; ?Yarn
NuGet | | .NET
Visual Studio | Microsoft Visual Studio
Visual Studio Code | VS Code; VSCode
IntelliJ IDEA | IntelliJ
?Eclipse | Eclipse IDE
NetBeans
PyCharm
Vim | Neovim
Emacs
GDB | | Debugging
Valgrind | | Debugging
GitHub Copilot
DTrace | | Performance tuning
YourKit | | Performance tuning
Blackfire | | Performance tuning
SonarQube | SonarCloud
?GCC | GNU Compiler Collection
?Clang
Gerrit | | Code review; Git
Sublime Text
tmux
Concurrent Versions System | | Version control
Typst
?Nix | NixOS
`;
