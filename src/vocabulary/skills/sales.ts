export default `
# name | aliases | implies

## Sales | skill
Sales | selling; sales experience; Vertrieb; Verkauf; vente; ventas; 销售; sales skills; sold products
B2B sales | business-to-business sales; B2B selling; corporate sales; commercial sales | Sales
B2C sales | consumer sales; business-to-consumer sales | Sales
Inside sales | phone sales; inbound sales | Sales
Outside sales | field sales; territory sales; Außendienst; called on customers; called on dealers; called on contractors; called on distributors; called on physicians; called on retailers; field sales calls | Sales
Direct sales | direct selling | Sales
Door-to-door sales | ?door-to-door; D2D sales; in-home sales | Direct sales
Telemarketing | telesales | Inside sales; Outbound calls
Enterprise sales | complex sales; enterprise selling | B2B sales
Software sales | SaaS sales; technology sales; IT sales | B2B sales
Technical sales | sales engineering; ?pre-sales; presales | Sales
Medical sales | healthcare sales | Sales
Medical device sales | | Medical sales
Pharmaceutical sales | pharma sales | Medical sales
Advertising sales | media sales; ad sales | Sales
Automotive sales | car sales; vehicle sales; auto sales | Sales
Wholesale | wholesale sales; wholesale distribution
Export sales | international sales | Sales
Government sales | public sector sales; federal sales | Sales
Channel sales | ?channel management; channel partners; distributor management; reseller management; dealer network | Sales
Consultative selling | consultative sales; solution selling; solution sales; value selling; value-based selling; needs-based selling | Sales
MEDDIC | MEDDPICC; MEDDICC | Enterprise sales
Challenger Sale | Challenger selling | Consultative selling
SPIN Selling | | Consultative selling
Sandler selling | Sandler training | Consultative selling
Social selling | | Sales
Prospecting | sales prospecting; prospected; outbound prospecting; outbound sales | Sales
Cold calling | cold calls; cold called; dials a day; dials per day; daily dials | Prospecting
Cold emailing | cold outreach; cold emails | Prospecting
Lead generation | generating leads; generated leads; generate leads; lead gen; self-sourced leads; self-sourced pipeline; self-generated leads; self-generated pipeline; sourced leads; generated new leads
Lead qualification | qualifying leads; ?qualified leads; BANT; discovery calls; qualified inbound leads; qualified prospects; qualifying prospects | Sales
Appointment setting | setting appointments; booked demos | Sales
Sales presentations | sales pitches; client presentations; pitched to clients; pitched to prospects; pitched prospects; pitched clients; pitched to buyers; pitched to executives | Sales
Product demonstrations | product demos; demonstrated products; demoed; ran demos; gave demos; delivered demos; conducted demos
Objection handling | overcoming objections; handling objections | Sales
Closing sales | closing deals; closed deals; close deals; deal closing; sales closing; closing skills; close sales; closed six-figure; closed seven-figure; closed-won; close rate; closing rate; closing ratio; deals closed | Sales
Upselling | up-selling; upsell; up-sell; upsold; suggestive selling; add-on sales | Sales
Cross-selling | cross-sell; cross-sold | Sales
Quota attainment | sales targets; sales goals; sales quotas; exceeded quota; quota-carrying; sales objectives; of quota; hit quota; met quota; beat quota; made quota; over quota; above quota; exceeding quota; surpassed quota; annual quota; monthly quota; quarterly quota; hit my number; President's Club | Sales
Sales pipeline management | ?pipeline management; sales pipeline; sales funnel; opportunity management | Sales
Full-cycle sales | | Sales; Sales process
Sales process | sales cycle | Sales
Sales forecasting | sales forecasts | Sales
Territory management | territory planning; territory development; sales territory; state territory; county territory; managed a territory; managed the territory; managed my territory; covered a territory; covered the territory; covered my territory; grew a territory; grew the territory; grew my territory | Sales
Account management | ?managing accounts; ?managed accounts; account development; account planning; client management; 客户管理; portfolio of accounts; portfolio of clients
Key account management | key accounts; strategic accounts; national accounts; major accounts | Account management
Client relationship management | client relationships; customer relationships; relationship management; relationships with clients; relationships with customers; relationships with key clients; relationships with key customers; relationships with existing clients; relationships with existing customers
Sales management | sales leadership; sales team management; managed sales team; Vertriebsleitung; 销售管理 | Sales; People management
Sales strategy | sales planning; sales plans | Sales
Sales training | sales coaching | Sales
Sales enablement | sales playbooks
Sales operations | sales ops; deal desk
Revenue operations | RevOps | Sales operations
Sales analysis | sales reporting; sales reports; sales analytics
Sales support | sales administration
Quoting | price quotes; preparing quotes; sales quotes; prepared quotes; quoted jobs; quoted prices; quoted customers; prepared quotations; issued quotations
Product knowledge
Professional networking | business networking; ?networking; networking skills; networking events
Sales techniques | selling techniques; selling skills | Sales
Customer engagement | client engagement
?B2B | business-to-business
?B2C | business-to-consumer

## Business development | skill
Business development | new business development; new business; biz dev; Geschäftsentwicklung; développement commercial; desarrollo de negocio; 业务拓展
Customer acquisition | client acquisition; new customer acquisition; new account development; Neukundengewinnung; won new clients; won new accounts; won new customers; landed new clients; landed new accounts; landed new customers; signed new clients; signed new accounts; signed new customers; acquired new clients; acquired new accounts; acquired new customers
Strategic partnerships | partnership development; strategic alliances; partner management; alliance management; partnership management | Business development
Market development | market expansion; market entry; market penetration | Business development
Revenue growth | revenue generation; sales growth; grew revenue; increased revenue; doubled revenue; boosted revenue
Proposal writing | proposal development; RFP responses; bid writing; proposal management; sales proposals; answered RFPs; responded to RFPs; responding to RFPs; wrote bids; wrote tenders
Capture management | capture planning; ?Shipley | Business development
Sponsorship sales | sponsorship management; corporate sponsorships
Licensing deals | brand licensing

## Sales tools | tool
Customer relationship management | CRM; CRM software; CRM systems; CRM tools
Salesforce | Salesforce.com; SFDC; Salesforce CRM; Sales Cloud | Customer relationship management
HubSpot | HubSpot CRM | Customer relationship management
Dynamics CRM | Microsoft Dynamics CRM; Microsoft CRM | Customer relationship management; Microsoft Dynamics
Zoho CRM | ?Zoho | Customer relationship management
Pipedrive | | Customer relationship management
Siebel | | Customer relationship management
SugarCRM | | Customer relationship management
Veeva CRM | | Customer relationship management
Configure price quote | CPQ
LinkedIn Sales Navigator | Sales Navigator | Prospecting
Salesloft | | Prospecting
Outreach.io | | Prospecting
ZoomInfo | | Prospecting
Apollo.io | | Prospecting
?Gong | Gong.io
Clari | | Sales forecasting

## Retail | skill
Retail | retail experience; retail environment; Einzelhandel; commerce de détail; comercio minorista; 零售; sales floor
Retail sales | in-store sales; shop floor sales | Retail; Sales
Retail management | store management; managed store | Retail; People management
Store operations | retail operations | Retail
Opening and closing procedures | opening and closing the store; store opening and closing; key holding
New store openings | store openings | Retail
Luxury retail | luxury sales; ?luxury goods | Retail
Clienteling | client book; personal shopping | Retail sales
Merchandising | merchandised; ?product placement
Visual merchandising | window displays; store displays; product displays; merchandise displays; floor sets; dressed mannequins; dressed windows; built end caps; set end caps | Merchandising
Planograms | plan-o-grams; store resets | Merchandising
Merchandise planning | assortment planning; open-to-buy | Merchandising
Retail buying | merchandise buying; fashion buying | Retail
Shelf stocking | stocking shelves; stocked shelves; stock shelves; restocking; stock replenishment; shelf stacking; stocking merchandise; restocked shelves; faced shelves; replenished shelves; stacked shelves; stocked merchandise
?Price changes | markdowns; price tagging | Retail
Cash handling | handling cash; handled cash; money handling; cash drawer; cashing up; cash deposits; cashed up; balanced tills; balanced the till; balanced drawers; balanced registers; counted tills; counted the till; counted drawers; counted registers; reconciled tills; reconciled the till; reconciled drawers; reconciled registers; counted cash; cash drops
Cashiering | cash register; cashier duties; operating tills; till operation; cashiered; worked the till; worked the register; operated the till; operated the register; rang up purchases; rang up orders; rang up customers; ringing up purchases; ringing up orders; ringing up customers | Cash handling
Shrink control | shrink reduction; shrinkage control; inventory shrinkage | Retail
Loyalty programmes | loyalty programs; ?rewards programs
Fast-moving consumer goods | FMCG; consumer packaged goods; CPG
Omnichannel retail | omnichannel; omni-channel; click and collect

## Retail | tool
Point of sale systems | POS; point of sale; POS systems; EPOS
`;
