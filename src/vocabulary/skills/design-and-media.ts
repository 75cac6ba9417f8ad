export default `
# name | aliases | implies

## Graphic design | skill
Graphic design | graphic arts; communication design; visual communication; Grafikdesign; design graphique; graphisme; diseño gráfico; 平面设计
Visual design | ?digital design
Brand identity design | brand identity; visual identity; ?branding; corporate identity; brand guidelines; brand systems; brand books
Logo design | created logos | Graphic design; Brand identity design
Typography | typesetting
Layout design | page layout; editorial design; publication design; desktop publishing | Graphic design
Print design | brochure design; poster design | Graphic design
Print production | prepress; pre-press; production artwork; press-ready files; press-ready artwork; print-ready files; print-ready artwork; press checks; preflight files; pre-flighted; color separations
Packaging design | ?package design; dielines; designed packaging; designed cartons
Signage design | ?wayfinding; environmental graphics | Graphic design
Infographics | information design
?Illustration | digital illustration; vector illustration
Colour theory | color theory
Photo editing | retouching; image editing; photo retouching; photo manipulation
Art direction
Creative direction | creative strategy
Concept development | creative concepts; mood boards; moodboards
Sketching | hand sketching; hand drawing; freehand drawing
?Design

## UX design | skill
User experience design | UX; UX design; user experience; UI/UX; UX/UI; user-centered design; user-centred design; human-centered design; 用户体验; UI/UX design; UX/UI design
User interface design | UI design; ?interface design; ?UI; UI设计; user interfaces
Interaction design | IxD; 交互设计 | User experience design
Product design | digital product design; 产品设计
Service design | service blueprints
Web design | website design; Webdesign; diseño web; 网页设计
Mobile app design | mobile design; Human Interface Guidelines; Material Design | User interface design
User research | UX research; user interviews; design research; contextual inquiry; card sorting; interviewed users; customer interviews
Usability testing | user testing; usability studies; heuristic evaluation; usability tests; moderated tests; unmoderated tests | User research
Wireframing | wireframes; mockups; mock-ups
?Prototyping | ?prototypes; interactive prototypes; 原型设计; built prototypes; made prototypes; tested prototypes; prototyped; rapid prototyping; clickable prototypes; clickable flows; clickable mockups
Information architecture | sitemaps
Journey mapping | user journeys; user flows; customer journey mapping; journey maps; user personas
?Design systems | ?component libraries; design tokens
Design thinking | design sprints
Human-computer interaction | ?HCI
UX writing | content design; microcopy

## Design software | tool
Adobe Creative Cloud | Adobe Creative Suite; Adobe CC; Adobe Suite; Adobe CS; Creative Suite; Creative Cloud; ?Adobe | Design software
Adobe Photoshop | Photoshop; Photo Shop | Adobe Creative Cloud; Photo editing; Design software
Adobe Illustrator | ?Illustrator | Adobe Creative Cloud; Design software
Adobe InDesign | InDesign | Adobe Creative Cloud; Layout design; Design software
Adobe XD | ?XD | Adobe Creative Cloud; Prototyping; Design software
Adobe Lightroom | Lightroom | Photo editing
Adobe Animate | Adobe Flash; Macromedia Flash
Design software | design tools; graphic design software; graphic design tools; graphics software; design applications
Figma | FigJam | Design software
?Sketch | Sketch app | Design software
InVision | | Prototyping
Axure | Axure RP | Prototyping
Balsamiq | | Wireframing
Zeplin
?Canva | | Design software
CorelDRAW | Corel Draw | Design software
QuarkXPress | Quark Xpress | Layout design; Design software
GIMP | | Photo editing
Inkscape | | Design software
Affinity Designer | | Design software
?Procreate | | Illustration
Capture One | | Photo editing
Adobe PageMaker | PageMaker
Adobe Fireworks | Macromedia Fireworks; ?Fireworks
Microsoft FrontPage | FrontPage

## Interior and product design | skill
Interior design | interior architecture; Innenarchitektur; architecture d'intérieur; diseño de interiores; 室内设计
Interior decorating | interior styling; home staging; ?home decor
Residential interior design | residential interiors | Interior design
Commercial interior design | commercial interiors; ?workplace design; hospitality design; ?retail design | Interior design
Kitchen and bath design | kitchen design; bathroom design | Interior design
Space planning | furniture layouts
Furniture, fixtures and equipment | FF&E; finish selection; material boards | Interior design
Lighting design
Furniture design
Exhibition design | exhibit design
Industrial design
Floral design | floristry; flower arranging; floral arrangements
Jewellery design | jewelry design; jewelry making; jewellery making

## Interior and product design | certificate
NCIDQ | NCIDQ certification | Interior design

## Animation and 3D | skill
Animation | 2D animation; character animation
3D animation | | Animation
Motion graphics | motion design | Animation
3D modelling | 3D modeling; 3D models; digital sculpting
3D rendering | 3D visualization; 3D visualisation; photorealistic rendering
Character rigging | | 3D animation
?Texturing | UV mapping; texture painting
Visual effects | VFX; ?compositing; rotoscoping
Concept art | character design | Illustration
Storyboarding | storyboards

## Animation and 3D | tool
Adobe After Effects | After Effects; AfterEffects | Adobe Creative Cloud; Motion graphics
Autodesk Maya | ?Maya | 3D modelling
3ds Max | 3D Studio Max; 3D Max; 3dsMax | 3D modelling
?Blender | Blender 3D | 3D modelling
Cinema 4D | C4D | 3D modelling
ZBrush | | 3D modelling
?Houdini | | Visual effects
Substance Painter | Substance Designer | Texturing
?Nuke | | Visual effects
V-Ray | VRay | 3D rendering
KeyShot | | 3D rendering
Toon Boom | | Animation

## Film, sound and photography | skill
Video production | film production; filmmaking; produced videos; video content; Videoproduktion; producción audiovisual
Video editing | film editing; edited videos; editing videos; Videoschnitt; montage vidéo; edición de video; 视频剪辑; edited footage; edited clips; edited Reels; cut videos; cut footage
Videography | cinematography; camera operation | Video production
Post-production
Colour grading | color grading; color correction; colour correction | Post-production
Television production | TV production; broadcast production; studio production
Broadcasting | live broadcasts; radio broadcasting; radio production
Live streaming | livestreaming; OBS Studio
On-air presenting | on-air; on-camera; news anchoring | Broadcasting
Podcasting | podcast production
?Voice-over | voiceover; voice acting
Photography | digital photography; DSLR; Fotografie; photographie; fotografía; 摄影
Portrait photography | wedding photography; event photography | Photography
Product photography | commercial photography; studio photography | Photography
Studio lighting
Audio engineering | sound engineering; audio production; ?audio recording; sound recording
Audio editing | sound editing; audio mixing; mixing and mastering | Audio engineering
Live sound | front of house sound; sound reinforcement | Audio engineering
Sound design | | Audio engineering
Music production
Digital asset management | media asset management

## Film, sound and photography | tool
Adobe Premiere Pro | Premiere Pro; Adobe Premiere; ?Premiere | Adobe Creative Cloud; Video editing
Final Cut Pro | Final Cut; FCPX | Video editing
DaVinci Resolve | | Video editing
Avid Media Composer | Media Composer | Video editing
CapCut | | Video editing
Camtasia | | Video editing
Pro Tools | ProTools | Audio engineering
Logic Pro | | Music production
Ableton Live | Ableton | Music production
Adobe Audition | | Audio editing
?Audacity | | Audio editing
Windows Movie Maker | Movie Maker | Video editing
iMovie | | Video editing
GarageBand

## Writing and publishing | skill
Copywriting | copy writing; ad copy; marketing copy; writing copy; conception-rédaction; 文案; wrote copy; wrote ads; wrote product descriptions; wrote headlines; wrote web pages; wrote taglines; web copy; email copy; website copy
Content writing | article writing; web content; web writing; SEO writing; wrote articles | Content creation
Blogging | blog posts; blog writing | Content writing
Creative writing | fiction writing
Scriptwriting | screenwriting; ?script writing
Ghostwriting | ghost writing
Storytelling
Technical writing | technical documentation; user guides; user manuals; software documentation; technische Dokumentation; rédaction technique; technical reports; wrote runbooks; wrote documentation; wrote docs; runbooks
API documentation | developer documentation; docs-as-code | Technical writing
?Editing | text editing; developmental editing; manuscript editing; writing and editing
Copy editing | copyediting; sub-editing; line editing | Editing
Proofreading | proof-reading; proofread; proofed copy; proofed documents; proofed brochures; proofed manuscripts; proofed ads; proofed articles
Fact-checking
AP style | AP Stylebook; Associated Press style
Chicago Manual of Style | Chicago style
Journalism | news writing; news reporting; feature writing; Journalismus; journalisme; periodismo; 新闻学
Investigative journalism | investigative reporting | Journalism
Broadcast journalism | | Journalism; Broadcasting
Photojournalism | | Journalism; Photography
?Publishing | book publishing; magazine publishing; digital publishing
?Localisation | ?localization; l10n; transcreation
Subtitling | captioning; closed captioning

## Writing and publishing | tool
MadCap Flare | | Technical writing
Adobe FrameMaker | FrameMaker | Technical writing
RoboHelp | | Technical writing
Snagit
DITA | | Technical writing
Trados | SDL Trados | CAT tools
memoQ
CAT tools

## Arts | skill
Fine art | visual arts; studio art
Fine art painting | oil painting; acrylic painting; watercolor; watercolour; mural painting | Fine art
Sculpture | ?sculpting | Fine art
?Pottery | ceramic art; wheel throwing
Printmaking | | Fine art
Art history
?Curation | curatorial; ?curating; curated exhibitions
Art handling | art installation
Arts administration | arts management; gallery management
Performing arts
?Acting | stage acting; screen acting | Performing arts
Theatre production | theater production; technical theatre; technical theater; stagecraft | Performing arts
Stage management | | Theatre production
Set design | scenic design
Stage lighting | theatrical lighting
Choreography | | Performing arts
Dance performance | | Performing arts
Music performance | vocal performance; instrumental performance | Performing arts
Music composition | songwriting; music arranging
Music theory
`;
