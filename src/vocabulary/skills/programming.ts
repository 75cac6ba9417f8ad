export default `
# name | aliases | implies

## Programming languages | tool
?C | C language; C programming; ANSI C; C99; C11 | Programming
C++ | C++11; C++14; C++17; C++20; Visual C++ | Programming
C# | C sharp; csharp; C#.NET | Programming; .NET
Python | Python3; Python 3; Python2 | Programming
Java | Core Java; Java SE; J2SE; JDK; Java8; Java 8; Java 11; Java 17 | Programming
JavaScript | JS; ECMAScript; ES6; ES2015; Java Script; vanilla JS | Programming
TypeScript | ?TS | JavaScript
?Go | Golang; Go language; Go lang | Programming
?R | R language; R programming; RStudio; R Studio | Programming; Statistical software
?Ruby | Ruby language; Ruby programming | Programming
?Swift | Swift language; Swift programming | Programming
?Rust | Rust language; Rust programming; Rustlang | Programming
Kotlin | | Programming
Scala | | Programming
PHP | PHP5; PHP7; PHP8 | Programming
Perl | | Scripting
Objective-C | ObjC; Obj-C | Programming
?Dart | Dart language | Programming
Elixir | | Functional programming
Erlang | | Functional programming
Haskell | | Functional programming
Clojure | ClojureScript | Functional programming
F# | F sharp | Functional programming; .NET
OCaml | | Functional programming
Lisp | Common Lisp | Programming
Prolog | | Programming
?Julia | Julia language | Programming
Lua | | Scripting
Groovy | | Programming
MATLAB | | Programming
GNU Octave | ?Octave | Programming
Fortran | | Programming
COBOL | | Programming
?Delphi | Object Pascal | Programming
?Pascal | Turbo Pascal | Programming
?Ada | Ada language; Ada 95 | Programming
Assembly language | x86 assembly; ARM assembly; MIPS assembly; assembler language; assembler programming; IBM assembler; HLASM | Programming
Visual Basic | VB; VB6 | Programming
VB.NET | Visual Basic .NET | Visual Basic; .NET
VBA | Visual Basic for Applications; Excel VBA; Excel macros | Scripting
VBScript | VB Script | Scripting
Shell scripting | shell script; Unix shell; ksh; zsh; Korn shell; ?Shell | Scripting
?Bash | bash scripting | Shell scripting
PowerShell | Power Shell | Scripting
AWK | | Scripting
Tcl | | Scripting
Solidity | | Smart contracts; Programming
?Zig | | Programming
CoffeeScript | | Programming
ActionScript | | Programming
ColdFusion | CFML | Web development
PowerBuilder | | Programming
?RPG | RPGLE; RPG IV | Programming; IBM i
JCL | job control language | Mainframe
WebAssembly | Wasm
CUDA | | GPU programming
OpenCL | | GPU programming
?LaTeX | Overleaf; BibTeX; ?TeX; TikZ; ?Beamer; XeLaTeX
?Scheme | Scheme language | Functional programming
?Racket | | Functional programming
?Elm | Elm language | Functional programming
Standard ML | SML | Functional programming
Smalltalk | Pharo | Object-oriented programming
?Coq | Rocq | Functional programming
Agda | | Functional programming
?Nim | | Programming
Crystal language | | Programming
QBasic | BASIC programming; QuickBASIC | Programming
?Scratch | Scratch programming | Programming

## Software engineering | skill
?Programming | computer programming; ?coding; programming languages; Programmierung; programmation; programación; 编程; programming skills; programming experience; software programming; coding skills; writing code; wrote code; write code
Software development | software engineering; application development; developing software; developed software; Softwareentwicklung; développement logiciel; desarrollo de software; 软件开发; software delivery; develop software; software development practices; software engineering practices; build software; building software; developed software solutions; develop software solutions; developing software solutions; built features; shipped features | Programming
Computer science | computing science; Informatik; ciencias de la computación; 计算机科学; ingeniería informática; génie informatique
Computer engineering
Scripting | scripting languages; automation scripts | Programming
Object-oriented programming | OOP; object-oriented; object-oriented design; OOD; OOAD; object-oriented analysis and design; object orientated programming | Programming
Functional programming | | Programming
Reactive programming | | Programming
Asynchronous programming | async programming; coroutines | Programming
Concurrency | multithreading; multi-threading; multithreaded; multi-threaded; concurrent programming
Parallel computing | parallel programming; ?MPI; OpenMP
High-performance computing | HPC; Slurm
GPU programming | GPGPU; GPU computing | Parallel computing
Systems programming | low-level programming | Programming
Network programming | socket programming | Programming
Data structures | 数据结构
Algorithms | algorithm design; algorithm development; 算法
Design patterns | software design patterns; Gang of Four
SOLID principles | ?SOLID | Object-oriented programming
Clean code
Middleware
Multi-tenancy | multi-tenant architecture; multi-tenant systems | Software architecture
Software architecture | application architecture; technical architecture; clean architecture; hexagonal architecture; architecture design; architectural patterns; architecture patterns; architectural principles; ?architecture; architected software | Software design
Software design | ?technical design; ?design; designing software; ?design and implement
System design | system architecture; design docs; architected systems; architected platform
Solution architecture | solution design
Enterprise architecture
Domain-driven design | ?DDD | Software design
Microservices | micro-services; microservice architecture; 微服务; split the monolith; split a monolith; decomposed the monolith; decomposed a monolith; broke up the monolith; broke up a monolith | Distributed systems
Distributed systems | distributed computing; distributed architecture; distributed applications
Service-oriented architecture | ?SOA
Event-driven architecture | event-driven systems; event-driven design; ?event-driven; event-driven services
Event sourcing | CQRS | Event-driven architecture
Model-view-controller | MVC | Design patterns
MVVM | model-view-viewmodel | Design patterns
Dependency injection | inversion of control | Design patterns
?Scalability | scalable systems; large-scale systems; highly scalable
High availability | fault tolerance; highly available; fault-tolerant; failover
Low-latency systems | low latency
Caching | distributed cache
Performance tuning | ?performance optimization; ?performance optimisation; performance profiling; system tuning; performance engineering; code profiling; p99 latency; p95 latency; cut latency; reduced latency; optimized queries; optimized slow queries; optimised queries; optimised slow queries; tuned queries; tuned slow queries
Memory management
Debugging | debug; debugged; bug fixing; bug fixes; fixed bugs; fixing bugs; resolved bugs; squashed bugs; memory leaks; stack traces
Refactoring | refactored; refactor
Code review | reviewed code; reviewing code; peer code review; pull request reviews; ?review code; reviewed PRs; reviewed pull requests; reviewed merge requests; reviewing PRs; reviewing pull requests; reviewing merge requests; PR reviews
Pair programming | mob programming
Test-driven development | TDD | Unit testing
Behaviour-driven development | BDD; behavior-driven development
Software development life cycle | SDLC; software development lifecycle; systems development life cycle; software lifecycle; software life cycle; ?development lifecycle; ?development life cycle; software delivery lifecycle; software development process
Version control | source control; revision control; source code management; merge conflicts; feature branches; branching strategy
Open source | open-source software; open-source contributions
Technical leadership | tech leadership; tech lead
Legacy modernisation | legacy modernization; application modernization; application modernisation
Internationalisation | internationalization; i18n
Regular expressions | regex; regexp
Compilers | compiler design; LLVM
Operating systems | OS internals; inter-process communication
Computer architecture
UML | Unified Modeling Language; class diagrams; sequence diagrams
Back-end development | backend; ?back-end; backend development; server-side development; server-side; 后端 | Software development
Full-stack development | full-stack; fullstack | Front-end development; Back-end development
Desktop applications | desktop development; GUI development | Software development
API development | API; API design; application programming interfaces; built endpoints; designed endpoints
API integration | third-party APIs; third-party integrations
REST APIs | ?REST; RESTful; RESTful API; RESTful services; RESTful web services; REST services; REST web services; HTTP APIs; JSON APIs; REST endpoints; RESTful endpoints; HTTP endpoints; RESTful interface | API development; Web services
Web services | webservices
Systems integration | application integration; enterprise integration; system integrations
Message queues | message brokers; ?messaging systems; message queuing; pub/sub; messaging technologies; ?messaging platforms; asynchronous messaging; messaging middleware; messaging queues; messaging frameworks
Object-relational mapping | ?ORM
Software as a service | SaaS
Payment integration | payment gateways; payment APIs
Low-code development | low-code; ?no-code
Robotic process automation | ?RPA
Blockchain | distributed ledger; Web3; DeFi
Quantum computing | Qiskit
Smart contracts | | Blockchain
Mainframe | z/OS; ?MVS; TSO/ISPF
Code quality | coding standards; coding best practices; maintainable code; testable code; well-tested code; high-quality code; quality code; software best practices; ?engineering best practices; ?development best practices; ?engineering practices; reusable code; efficient code | Software development
Twelve-factor apps | twelve-factor; 12-factor
Client-server architecture | client/server
Cross-platform development | ?cross-platform
Enterprise software | enterprise applications
Authentication and authorisation | ?authentication; authentication and authorization; authn; authz; ?session management; role-based permissions
Cryptocurrency | crypto assets; Bitcoin | Blockchain

## Back-end frameworks | tool
.NET | dotnet; dot net; .NET Framework; Microsoft .NET
.NET Core | dotnet core; .NET 6; .NET 8 | .NET
ASP.NET | ASP.NET Core; ASP.NET MVC; ASP.NET Web API | .NET; Web development
ADO.NET | | .NET
Entity Framework | EF Core | .NET; Object-relational mapping
LINQ | | .NET
WCF | Windows Communication Foundation | .NET; Web services
WPF | Windows Presentation Foundation; XAML | .NET; Desktop applications
Windows Forms | WinForms | .NET; Desktop applications
Blazor | | ASP.NET
SignalR | | ASP.NET
Classic ASP | Active Server Pages | Web development
?Spring | Spring Framework; Spring Core; Spring AOP | Java
Spring Boot | SpringBoot | Spring
Spring MVC | | Spring; Model-view-controller
Spring Cloud | SpringCloud | Spring; Microservices
Spring Security | | Spring
Spring Data | Spring Data JPA | Spring
Spring Batch | | Spring
Java EE | J2EE; JEE; Jakarta EE; EJB; JAXB; JAX-RS; JAX-WS; JTA | Java
Hibernate | | Java; Object-relational mapping
JPA | Java Persistence API | Java; Object-relational mapping
JDBC | | Java
JSP | JavaServer Pages; JSTL | Java
Servlets | Java servlets | Java
JSF | JavaServer Faces; PrimeFaces | Java
?Struts | Apache Struts; Struts2 | Java
JMS | Java Message Service | Java; Message queues
JVM | Java Virtual Machine
MyBatis | iBatis | Java
JavaFX | | Java; Desktop applications
Java Swing | ?Swing | Java; Desktop applications
Quarkus | | Java
Micronaut | | Java
Vert.x
Netty | | Java
Akka
Play Framework
Grails | | Groovy
Ktor | | Kotlin
Node.js | NodeJS; Node JS; ?Node | JavaScript
Express.js | ExpressJS; ?Express | Node.js
NestJS | Nest.js | Node.js; TypeScript
Fastify | | Node.js
Koa | Koa.js | Node.js
Deno | | JavaScript
Prisma | Prisma ORM | Object-relational mapping
Sequelize | | Node.js; Object-relational mapping
TypeORM | | Object-relational mapping
Mongoose | | MongoDB; Node.js
MERN stack | MERN | MongoDB; Express.js; React
MEAN stack | | MongoDB; Express.js; Angular
LAMP stack | ?LAMP | Linux; MySQL; PHP
Django | Django REST Framework | Python
?Flask | Python Flask | Python
FastAPI | Fast API | Python
?Celery | | Python
SQLAlchemy | | Python; Object-relational mapping
Pydantic | | Python
asyncio | | Python; Asynchronous programming
Ruby on Rails | ?Rails; RoR | Ruby
Sidekiq | | Ruby
Laravel | | PHP
Symfony | | PHP
CodeIgniter | | PHP
CakePHP | | PHP
Yii | Yii2 | PHP
Zend Framework | Laminas; Zend | PHP
Qt | QML; PyQt
?Boost | Boost libraries | C++
?STL | Standard Template Library | C++
?Electron | Electron.js | JavaScript; Desktop applications
Win32 | Windows API; ?MFC
jOOQ | | Java; SQL
Apache Dubbo | Dubbo | Java
?Sinatra | | Ruby
?Gin | Gin framework | Go
?Tornado | | Python
Hapi.js | ?Hapi | Node.js
Meteor.js | ?Meteor | Node.js
?Bun | | JavaScript
Tkinter | | Python
GTK | GTK+
Hazelcast | | Caching
`;
