export default `
# name | aliases | implies

## Marketing | skill
Marketing | mercadotecnia; mercadeo; 市场营销; 市场推广
Marketing strategy | marketing plans; marketing planning; strategic marketing | Marketing
Campaign management | marketing campaigns; campaign planning; campaign execution; campaign development; integrated marketing; ran campaigns; launched campaigns; planned campaigns; managed campaigns; executed campaigns; led campaigns; created campaigns; delivered campaigns; multi-channel campaigns; multichannel campaigns; integrated campaigns | Marketing
Brand management | brand strategy; brand marketing; brand development; brand positioning; brand building; managed the brand; rebranding; led the rebrand | Marketing
Brand awareness | | Marketing
Product marketing | product positioning; positioning and messaging | Marketing
Go-to-market strategy | go-to-market; ?GTM
B2B marketing | | Marketing; B2B
Consumer marketing | B2C marketing | Marketing
Demand generation | demand gen; lead nurturing | Marketing; Lead generation
Account-based marketing | ?ABM | B2B marketing
Field marketing | experiential marketing; event marketing; brand activations | Marketing
Trade marketing | shopper marketing; channel marketing; trade promotions | Marketing
Partner marketing | co-marketing | Marketing
Direct marketing | direct mail; database marketing | Marketing
Sales promotions | promotional campaigns; promotional events; in-store promotions | Marketing
Marketing communications | marcom; marketing collateral; marketing materials; promotional materials | Marketing
Marketing operations | martech | Marketing
Market research | market analysis; marketing research; Marktforschung; étude de marché; investigación de mercados; 市场调研; researched markets; customer research
Market trends
Competitive analysis | competitor analysis; competitive intelligence; competitor research; researched competitors; analyzed competitors; analysed competitors; tracked competitors | Market research
Consumer insights | customer insights; consumer behavior; consumer behaviour; consumer research | Market research
Qualitative research | focus groups
Customer segmentation | market segmentation; audience segmentation; buyer personas
Pricing strategy | pricing analysis; price optimization; price optimisation
Advertising | advertising campaigns; ad campaigns; Werbung; publicité; publicidad | Marketing
Media planning | media plans; media strategy | Advertising
Media buying | | Advertising
Out-of-home advertising | OOH; outdoor advertising | Advertising
?Agency management | managing agencies; briefed agencies; directed agencies; agency relationships
Creative briefs

## Digital marketing | skill
Digital marketing | online marketing; internet marketing; digital strategy; digital campaigns; marketing digital; 数字营销; online promotion; 网络推广; 网络营销 | Marketing
Search engine optimisation | SEO; search engine optimization; organic search; SEO audits; référencement naturel; Suchmaschinenoptimierung; organic traffic; organic visits; organic sessions; organic rankings; search rankings; keyword rankings; meta descriptions | Digital marketing
Technical SEO | on-page SEO | Search engine optimisation
Keyword research | | Digital marketing
Link building | backlinks; off-page SEO | Search engine optimisation
Local SEO | Google Business Profile; Google My Business | Search engine optimisation
App store optimisation | app store optimization | Digital marketing
Performance marketing | paid media; digital advertising; online advertising; paid advertising; paid acquisition; ROAS; ad spend; return on ad spend; paid campaigns; paid ads; paid channels; media spend | Digital marketing; Advertising
Cost per acquisition | cost per click; cost per lead; customer acquisition cost | Performance marketing
Paid search | PPC; pay-per-click; search engine marketing; ?SEM | Performance marketing
Paid social | social media advertising; social ads; Facebook campaigns; Instagram campaigns; Meta campaigns | Performance marketing; Social media marketing
Programmatic advertising | real-time bidding | Performance marketing
Display advertising | | Performance marketing
Retargeting | ?remarketing | Performance marketing
Ad operations | ad ops; ad trafficking | Advertising
Affiliate marketing | affiliate programs | Digital marketing
Influencer marketing | influencer partnerships; influencer outreach; influencer campaigns; recruited influencers; briefed influencers; managed influencers; worked with influencers; creator partnerships | Digital marketing
Growth marketing | growth hacking; user acquisition | Digital marketing
Email marketing | email campaigns; e-mail marketing; drip campaigns; email blasts; e-blasts; nurture flows; nurture emails; nurture sequences; welcome flows; welcome emails; welcome sequences; abandoned cart emails; abandoned basket emails; marketing emails; email flows; email automations; open rates; subject lines | Digital marketing
Lifecycle marketing | CRM marketing; retention marketing | Digital marketing
SMS marketing | mobile marketing | Digital marketing
Marketing automation | lead scoring; nurture workflows; automated email journeys | Digital marketing
Content marketing | inbound marketing | Digital marketing
Content strategy | content planning; content calendar; editorial calendar
Content creation | content development; creating content; created content; content production; digital content; wrote content; produced content; created Reels; created TikToks; produced Reels; produced TikToks; shot Reels; shot TikToks; wrote case studies; wrote white papers
Social media | social networks; réseaux sociaux; redes sociales; 社交媒体
Social media marketing | social media management; social media strategy; social media campaigns; social media content; managed social media; ?SMM; 新媒体运营; ran social channels; ran social accounts; ran social media accounts; ran social media channels; managed social channels; managed social accounts; managed social media accounts; managed social media channels; grew social channels; grew social accounts; grew social media accounts; grew social media channels; grew followers; grew following; social posts; social captions; social calendar; social content; social media posts; social media calendar; organic social; scheduled posts | Social media; Digital marketing
Community management | online communities; community moderation
Social listening | social media monitoring; Brandwatch | Social media
Content moderation | ?trust and safety
Conversion rate optimisation | conversion rate optimization; ?CRO; conversion optimization; landing page optimization; conversion optimisation; lifted site conversion; lifted website conversion; lifted checkout conversion; raised site conversion; raised website conversion; raised checkout conversion; improved site conversion; improved website conversion; improved checkout conversion; increased site conversion; increased website conversion; increased checkout conversion | Digital marketing
Landing pages
Marketing analytics | campaign analysis; campaign performance; marketing attribution; attribution modeling; marketing mix modeling; campaign ROI; campaign results; campaign reporting; campaign metrics; marketing ROI; click-through rates | Marketing; Data analysis
Web analytics | digital analytics; website analytics | Data analysis
E-commerce | ecommerce; online retail; online store; ?direct-to-consumer; comercio electrónico; 电子商务; 电商
Marketplace management | Amazon Seller Central; Seller Central; Amazon FBA; Vendor Central; ?product listings; selling on Amazon; Amazon store; Amazon storefront; Amazon listings; Amazon marketplace; eBay store; eBay listings | E-commerce

## Marketing tools | tool
Google Analytics | GA4; Universal Analytics | Web analytics
Adobe Analytics | Omniture | Web analytics
Google Tag Manager | ?GTM; Tag Manager | Web analytics
Google Search Console | Search Console; Google Webmaster Tools | Search engine optimisation
Google Ads | AdWords; Google AdWords; Performance Max; Google Shopping; Google Search ads; Google Search campaigns; PMax | Paid search
Microsoft Advertising | Bing Ads | Paid search
Meta Ads | Facebook Ads; Instagram Ads; Facebook Ads Manager; Meta Business Suite; Facebook advertising; Facebook and Instagram ads | Paid social
LinkedIn Ads | LinkedIn Campaign Manager | Paid social
TikTok Ads | | Paid social
Amazon Advertising | Amazon Ads; Amazon PPC | Performance marketing
Display & Video 360 | DV360 | Programmatic advertising
Campaign Manager 360 | DoubleClick | Programmatic advertising
The Trade Desk | | Programmatic advertising
Semrush | | Search engine optimisation
Ahrefs | | Search engine optimisation
Moz | | Search engine optimisation
Screaming Frog | | Technical SEO
Marketo | | Marketing automation
Pardot | | Marketing automation
Salesforce Marketing Cloud | SFMC; ExactTarget | Marketing automation
Eloqua | | Marketing automation
Braze Platform | ?Braze | Marketing automation
Klaviyo | | Email marketing; Marketing automation
Mailchimp | Mail Chimp | Email marketing
Constant Contact | | Email marketing
ActiveCampaign | | Marketing automation
Customer data platforms
Twilio Segment | | Customer data platforms
Tealium | | Customer data platforms
Optimizely | | A/B testing
Hotjar | | Web analytics
AppsFlyer | | Marketing analytics
Hootsuite | | Social media marketing
Sprout Social | | Social media marketing
Sprinklr | | Social media marketing
?Instagram | | Social media
?TikTok | | Social media
?Facebook | | Social media
?YouTube | YouTube Studio | Social media
?Twitter | | Social media
?Pinterest | | Social media
NielsenIQ | Nielsen data | Market research
Circana | | Market research
?LinkedIn | | Social media
?Snapchat | | Social media
?WeChat | 微信公众号 | Social media

## Public relations | skill
Public relations | ?PR; publicity; PR campaigns; Öffentlichkeitsarbeit; relations publiques; relaciones públicas; 公共关系
Media relations | press relations; media outreach; media pitching; earned media; ?media coverage; media inquiries; relations presse; pitched journalists; pitched reporters; pitched stories; pitched media; secured coverage; press coverage | Public relations
Press releases | news releases; media releases; press kits; media kits; media advisories | Public relations
Press conferences | press briefings; press events | Media relations
Media training | spokesperson training | Public relations
Media monitoring | press clippings | Public relations
Crisis communications | ?issues management | Public relations
Reputation management | | Public relations
Corporate communications | external communications; strategic communications; Unternehmenskommunikation
Communication planning | communication plans; communications strategy
Internal communications | employee communications | Corporate communications
Executive communications | speechwriting; speech writing; ?talking points | Corporate communications
Public affairs
Community relations
Analyst relations | | Public relations
Thought leadership
Newsletters | e-newsletters
Communication studies | mass communications; media studies
Corporate social responsibility | corporate responsibility

## Public relations | tool
Cision | | Media relations
PR Newswire | | Media relations
Meltwater | | Media monitoring
Muck Rack | | Media relations

## Events | skill
Event planning | event management; event coordination; planned events; organized events; organised events; coordinated events; special events; event logistics; Eventmanagement; événementiel; organización de eventos; 活动策划; corporate events; organized galas; organized weddings; organised galas; organised weddings; planned galas; planned weddings; organizing events; organising events; planning events; coordinating events; planned and executed events; ran events; hosted events; managed events; executed events; organized offsites; organized parties; organized retreats; organised offsites; organised parties; organised retreats; planned conferences; planned offsites; planned parties; planned retreats; coordinated conferences; coordinated offsites; coordinated parties; coordinated retreats
Trade shows | tradeshows; trade fairs; exhibition management; industry expos; worked the booth; staffed the booth; manned the booth; industry shows; exhibited at conferences; exhibited at expos
Conference planning | conference management | Event planning
Webinars | virtual events
Wedding planning | wedding coordination | Event planning
Event production | ?live events | Event planning

## Events | tool
Cvent | | Event planning
Eventbrite

## Marketing | certificate
Google Ads certification | Google Ads certified | Google Ads
Google Analytics certification | Google Analytics certified; GAIQ | Google Analytics
Chartered Institute of Marketing qualification | Chartered Marketer; CIM Diploma | Marketing
Accreditation in Public Relations | Accredited in Public Relations | Public relations
Certified Meeting Professional | | Event planning
`;
