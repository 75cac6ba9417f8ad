export default `
# name | aliases | implies

## Web development | skill
Web development | web application development; web applications; website development; web programming; web apps; Webentwicklung; développement web; desarrollo web; web technologies; web frameworks; web stack; web platforms | Software development
Front-end development | frontend; ?front-end; frontend development; UI development; client-side development; 前端开发; ?client-side; 前端 | Web development
Responsive design | responsive web design; mobile-first design; responsive layouts
Web accessibility | WCAG; a11y; WAI-ARIA; Section 508; digital accessibility; ?accessibility; screen readers; keyboard navigation; NVDA; axe-core
Web performance | Core Web Vitals; page speed optimization; bundle size; Lighthouse scores; Largest Contentful Paint; page load times | Performance tuning
Cross-browser compatibility | cross-browser; browser compatibility
Single-page applications | single-page apps | Front-end development
Progressive web apps | ?PWA; ?service workers | Front-end development
Server-side rendering | ?SSR | Web development
Micro-frontends | module federation | Front-end development
?State management
Web components | shadow DOM; ?custom elements | Front-end development
Content management systems | ?CMS; headless CMS; web content management; content management
Website management | website maintenance; website administration; website updates
Web scraping | web crawling; data scraping

## Web development | tool
HTML | HTML5; XHTML; DHTML
CSS | CSS3; cascading style sheets; Flexbox; CSS Grid
?Sass | SCSS | CSS
Less CSS | ?LESS | CSS
Tailwind CSS | ?Tailwind; TailwindCSS | CSS
Bulma | | CSS
Bootstrap | Twitter Bootstrap | CSS
Material UI | MUI | React
Chakra UI | | React
Ant Design | antd
styled-components | CSS-in-JS | CSS
?React | React.js; ReactJS; React JS; React Hooks | JavaScript; Front-end development
Redux | Redux Toolkit; Redux Saga | JavaScript; State management
MobX | | State management
Zustand | | React; State management
TanStack Query | React Query | JavaScript
Next.js | NextJS | React
?Gatsby | GatsbyJS | React
?Remix | Remix.run | React
Angular | Angular 2; Angular2 | TypeScript; Front-end development
AngularJS | Angular.js; Angular JS | JavaScript; Front-end development
RxJS | | JavaScript; Reactive programming
NgRx | | Angular; State management
Vue.js | Vue; VueJS; Vue3; Vue JS | JavaScript; Front-end development
Vuex | Pinia | Vue.js; State management
Nuxt | Nuxt.js; NuxtJS | Vue.js
Svelte | SvelteKit | JavaScript; Front-end development
?Astro | Astro.js | Front-end development
Ember.js | EmberJS; ?Ember | JavaScript; Front-end development
Backbone.js | BackboneJS; ?Backbone | JavaScript
Knockout.js | KnockoutJS | JavaScript
Ext JS | ExtJS; Sencha | JavaScript
jQuery | jQuery UI | JavaScript
AJAX | | JavaScript
htmx | | HTML
D3.js | ?D3 | JavaScript; Data visualisation
Three.js | ThreeJS | JavaScript; WebGL
Chart.js | | JavaScript
Highcharts | | Data visualisation
Webpack
?Vite | Vite.js
?Babel | Babel.js
?Gulp | Gulp.js
?Grunt | Grunt.js
ESLint
?Storybook | Storybook.js
Handlebars.js | ?Handlebars
Thymeleaf | | Java
Jinja | Jinja2
Chrome DevTools | browser developer tools
WordPress | Word Press; Elementor | Content management systems
Drupal | | Content management systems
Joomla | | Content management systems
Sitecore | | Content management systems
Adobe Experience Manager | AEM | Content management systems
Contentful | | Content management systems
Strapi | | Content management systems
Umbraco | | Content management systems
TYPO3 | | Content management systems
Webflow | | Web design; Content management systems
Wix | | Content management systems
Squarespace | | Content management systems
Adobe Dreamweaver | Dreamweaver
Shopify | Shopify Plus | E-commerce
Magento | Adobe Commerce | E-commerce
WooCommerce | | WordPress; E-commerce
BigCommerce | | E-commerce
Scrapy | | Python; Web scraping
Beautiful Soup | BeautifulSoup | Python; Web scraping
?Jekyll
?Hugo
?Pug
Ramda | | JavaScript

## Mobile development | skill
Mobile development | mobile app development; mobile application development; mobile applications; ?mobile apps; app development; mobile technologies; mobile platforms; mobile solutions | Software development
App store publishing | App Store Connect; Google Play Console; TestFlight; Play Store; released apps; published apps | Mobile development
Push notifications

## Mobile development | tool
iOS | iOS development; iOS SDK; iPadOS
Android | Android development; Android SDK
SwiftUI | | Swift; iOS; Mobile development
UIKit | Cocoa Touch | iOS; Mobile development
?Core Data | CoreData | iOS
Xcode
CocoaPods | | iOS
RxSwift | | Swift; Reactive programming
Android Studio | | Android; Mobile development
Jetpack Compose | Android Jetpack | Android; Kotlin; Mobile development
Kotlin Coroutines | | Kotlin
Kotlin Multiplatform | KMM | Kotlin
RxJava | | Reactive programming
Android NDK | NDK | Android
?Dagger | Dagger 2; Dagger Hilt | Dependency injection
React Native | ReactNative | React; Mobile development
?Flutter | Flutter SDK | Dart; Mobile development
Xamarin | | C#; Mobile development
.NET MAUI | | C#; Mobile development
?Ionic | Ionic Framework | Mobile development
Apache Cordova | PhoneGap; ?Cordova | Mobile development
Fastlane | | Mobile development
Firebase | Firestore; Crashlytics
Supabase
?Retrofit | OkHttp | Android
?Cocoa
Auto Layout | | iOS
Grand Central Dispatch | | iOS

## Games and graphics | skill
Game development | gameplay programming; game programming; video game development | Programming
Game design | game mechanics; ?level design
Computer graphics | graphics programming; real-time rendering; ray tracing
Shaders | HLSL; GLSL | Computer graphics
Virtual reality | ?VR; WebXR
Augmented reality | ARKit; ARCore; mixed reality; AR/VR
Video streaming | video encoding; video codecs; FFmpeg; GStreamer

## Games and graphics | tool
?Unity | Unity3D; Unity 3D; Unity engine | Game development
Unreal Engine | UE4; UE5; ?Unreal | Game development
Godot | | Game development
OpenGL | | Computer graphics
Vulkan | | Computer graphics
DirectX | Direct3D | Computer graphics
WebGL | | Computer graphics

## Embedded software | skill
Embedded systems | embedded software; embedded development; embedded programming | Programming
Firmware | firmware development
Real-time operating systems | RTOS | Embedded systems
Microcontrollers | microcontroller programming; ?MCU
Device drivers | driver development; kernel modules | Systems programming
Bootloaders | U-Boot | Embedded systems
Internet of Things | IoT; IIoT
Edge computing

## Embedded software | tool
Embedded C | | C; Embedded systems
Embedded Linux | Yocto; Buildroot | Linux; Embedded systems
Linux kernel | | Linux
FreeRTOS | | Real-time operating systems
VxWorks | | Real-time operating systems
QNX | | Real-time operating systems
ARM Cortex | Cortex-M; ?ARM | Microcontrollers
STM32 | | Microcontrollers
ESP32 | ESP8266 | Microcontrollers
Arduino | | Microcontrollers
Raspberry Pi
I2C
?SPI | Serial Peripheral Interface
UART
JTAG
MQTT | | Internet of Things
Bluetooth | BLE; Bluetooth Low Energy
Zigbee
Keil | Keil uVision | Embedded systems
Robot Operating System | ?ROS; ROS2 | Robotics

## Software testing | skill
Software testing | software quality assurance; QA testing; application testing; software QA; Softwaretest; tests logiciels; pruebas de software; 软件测试; ?testing; test frameworks; testing frameworks; testing tools; test tools; testing methodologies; test methodologies; software quality; ?QA; testing software
Manual testing | manual tests; manual QA; tested manually | Software testing
Test automation | automated testing; automation testing; automated tests; QA automation; test automation frameworks; ?automation; automated UI tests; automated test suites; wrote test suites | Software testing
Unit testing | unit tests; writing tests; write tests; unit tested | Software testing; Test automation
Integration testing | integration tests; system integration testing | Software testing
End-to-end testing | E2E testing; end-to-end tests; E2E tests | Software testing
Regression testing | regression tests; regression suite; regression pack | Software testing
Functional testing | ?functional tests | Software testing
?System testing | | Software testing
?Smoke testing | sanity testing; ?smoke tests | Software testing
Exploratory testing | | Manual testing
Black-box testing | | Software testing
White-box testing | | Software testing
User acceptance testing | UAT; ?acceptance testing
Performance testing | load testing; ?load tests; ?performance tests | Software testing
API testing | web services testing | Software testing
Mobile testing | mobile app testing | Software testing
UI testing | GUI testing | Software testing
Database testing | ETL testing | Software testing
Contract testing | | Test automation
Test planning | test plans; test strategy
Test cases | test case design; test scripts; test scenarios
Defect tracking | bug tracking; defect management; bug reports; bug reporting; defect triage; logged bugs; filed bugs; raised bugs; reported bugs; triaged bugs; retested bugs; logged defects; retested defects
Code coverage | test coverage | Software testing
Static code analysis | linting
Fuzzing | fuzz testing | Software testing
Test management | test coordination | Software testing

## Software testing | tool
Selenium | Selenium WebDriver; WebDriver; Selenium Grid | Test automation
?Cypress | Cypress.io | Test automation
?Playwright | Playwright Test | Test automation
Puppeteer | | JavaScript
WebdriverIO | | Test automation
Appium | | Test automation; Mobile testing
XCTest | XCUITest | Test automation; iOS
JUnit | JUnit5 | Unit testing; Java
TestNG | | Test automation; Java
Mockito | | Unit testing; Java
NUnit | | Unit testing; .NET
xUnit | | Unit testing
pytest | | Unit testing; Python
?Jest | | Unit testing; JavaScript
Vitest | | Unit testing; JavaScript
?Mocha | Mocha.js | Unit testing; JavaScript
?Jasmine | Jasmine.js | Unit testing; JavaScript
React Testing Library | Testing Library | Unit testing
RSpec | | Unit testing; Ruby
PHPUnit | | Unit testing; PHP
Google Test | gtest; GoogleTest | Unit testing; C++
?Cucumber | Gherkin | Behaviour-driven development
SpecFlow | | Behaviour-driven development
Robot Framework | | Test automation
Katalon | | Test automation
Tricentis Tosca | ?Tosca | Test automation
UFT | QTP; QuickTest Professional | Test automation
?Postman | Postman API | API testing
SoapUI | SOAP UI; ReadyAPI | API testing
RestAssured | ?REST Assured | API testing
JMeter | Apache JMeter | Performance testing
LoadRunner | | Performance testing
?Gatling | | Performance testing
?k6 | Grafana k6 | Performance testing
TestRail | | Test cases
HP ALM | Quality Center; HP QC | Defect tracking
Bugzilla | | Defect tracking
BrowserStack | | Software testing
TestCafe | | Test automation
MockK | | Unit testing; Kotlin
PowerMock | | Unit testing; Java
EasyMock | | Unit testing; Java

## Software testing | certificate
ISTQB certification | ISTQB; ISEB; CTFL | Software testing
Oracle Certified Java Programmer | OCJP; SCJP; OCPJP; Sun Certified Java Programmer | Java
`;
