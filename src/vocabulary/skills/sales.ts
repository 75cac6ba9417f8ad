export default `
# name | aliases | implies

## Sales | skill
Sales | selling; sales experience; Vertrieb; Verkauf; vente; ventas; 销售; sales skills; sold products
B2B sales | business-to-business sales; B2B selling; corporate sales; commercial sales; sold to businesses; sold to companies; sold to manufacturers; sold to distributors; sold to retailers; sold to contractors; sold to SMBs; selling to businesses; mid-market accounts; mid-market deals; mid-market sales; SMB accounts; SMB sales; B2B accounts; B2B deals; trade customers | Sales; B2B
B2C sales | consumer sales; business-to-consumer sales | Sales; B2C
Inside sales | phone sales; inbound sales | Sales
Outside sales | field sales; territory sales; Außendienst; called on customers; called on dealers; called on contractors; called on distributors; called on physicians; called on retailers; field sales calls; called on accounts; called on clients; called on prospects; called on architects; called on builders; visited accounts; visited prospects; visited dealers; visited merchants; face-to-face sales; field-based sales | Sales
Direct sales | direct selling | Sales
Door-to-door sales | ?door-to-door; D2D sales; in-home sales | Direct sales
Telemarketing | telesales | Inside sales; Outbound calls
Enterprise sales | complex sales; enterprise selling; enterprise deals; enterprise accounts | B2B sales
Executive-level selling | selling to C-level; selling to C-suite; selling to executives; selling to the C-suite; sold to CFOs; sold to CIOs; sold to CEOs; sold to CTOs; sold to executives; C-level selling; C-level buyers; C-suite buyers | B2B sales
Software sales | technology sales; IT sales; sold software; selling software | B2B sales
SaaS sales | sold SaaS; selling SaaS; new ARR; sold software subscriptions; sold subscription software; sold cloud software | Software sales; Software as a service
Technical sales | sales engineering; ?pre-sales; presales | Sales
Medical sales | healthcare sales | Sales
Medical device sales | | Medical sales
Pharmaceutical sales | pharma sales | Medical sales
Advertising sales | media sales; ad sales | Sales
Automotive sales | car sales; vehicle sales; auto sales | Sales
Wholesale | wholesale sales; wholesale distribution
Export sales | international sales | Sales
Government sales | public sector sales; federal sales | Sales
Channel sales | ?channel management; channel partners; distributor management; reseller management; dealer network; managed distributors; managed resellers; recruited distributors; recruited resellers; signed distributors; signed resellers; value-added resellers | Sales
Consultative selling | consultative sales; solution selling; solution sales; value selling; value-based selling; needs-based selling | Sales
MEDDIC | MEDDPICC; MEDDICC | Enterprise sales
Challenger Sale | Challenger selling; ?Challenger; Challenger methodology | Consultative selling
SPIN Selling | | Consultative selling
Sandler selling | Sandler training; Sandler Sales; Sandler method; Sandler methodology; ?Sandler | Consultative selling
Social selling | | Sales
Prospecting | sales prospecting; prospected; outbound prospecting; outbound sales; sourced own pipeline; built own pipeline; generated own pipeline; self-sourced; outbound sequences; outbound cadences; identified prospects; contacted prospects; researched prospects; canvassed | Sales
Cold calling | cold calls; cold called; dials a day; dials per day; daily dials; dialed prospects; dialled prospects; called prospects | Prospecting
Cold emailing | cold outreach; cold emails | Prospecting
Lead generation | generating leads; generated leads; generate leads; lead gen; self-sourced leads; self-sourced pipeline; self-generated leads; self-generated pipeline; sourced leads; generated new leads
Lead qualification | qualifying leads; ?qualified leads; BANT; discovery calls; qualified inbound leads; qualified prospects; qualifying prospects | Sales
Appointment setting | setting appointments; booked demos; booked discovery calls; booked qualified meetings; set qualified meetings; booking meetings with prospects; booked sales meetings; booked sales appointments; set sales meetings; set sales appointments; meetings booked | Sales
Sales presentations | sales pitches; client presentations; pitched to clients; pitched to prospects; pitched prospects; pitched clients; pitched to buyers; pitched to executives | Sales
Product demonstrations | product demos; demonstrated products; demoed; ran demos; gave demos; delivered demos; conducted demos; tailored demos; tailored demonstrations; live demos; live demonstrations; software demos; software demonstrations; demo the product; demo the platform; discovery and demos; gave demonstrations
Objection handling | overcoming objections; handling objections | Sales
Closing sales | closing deals; closed deals; close deals; deal closing; sales closing; closing skills; close sales; closed six-figure; closed seven-figure; closed-won; close rate; closing rate; closing ratio; deals closed; closed contracts; closing experience; won deals | Sales
Upselling | up-selling; upsell; up-sell; upsold; suggestive selling; add-on sales; offered upgrades; offered add-ons; offered warranties; sold upgrades; sold add-ons; sold warranties; attachment rate; expansion revenue | Sales
Cross-selling | cross-sell; cross-sold; product referrals; referral goals | Sales
Quota attainment | sales targets; sales goals; sales quotas; exceeded quota; quota-carrying; sales objectives; of quota; hit quota; met quota; beat quota; made quota; over quota; above quota; exceeding quota; surpassed quota; annual quota; monthly quota; quarterly quota; hit my number; President's Club; beat my target; hit my target; exceeded my target; met my target; surpassed my target; achieved my target; beat my number; made my number; to quota; against quota; top seller; top salesperson; achieved quota; ?of target; ?of goal; revenue targets; revenue quota; ?above target; ?over target; of annual target; of my target; of sales target | Sales
Sales pipeline management | ?pipeline management; sales pipeline; sales funnel; opportunity management; my pipeline; deal pipeline; pipeline coverage; pipeline hygiene | Sales
Full-cycle sales | full sales cycle; entire sales cycle; entire sales process; complete sales cycle; complete sales process; end-to-end sales cycle; end-to-end sales process; prospecting to close; prospecting through close; prospect to close; prospect through close; lead to close; lead through close; discovery to close; discovery through close; first call to close; first call to signature | Sales; Sales process; Closing sales
Sales process | sales cycle | Sales
Sales forecasting | sales forecasts; forecasted sales; pipeline forecasting | Sales; Forecasting
Territory management | territory planning; territory development; sales territory; state territory; county territory; managed a territory; managed the territory; managed my territory; covered a territory; covered the territory; covered my territory; grew a territory; grew the territory; grew my territory; designed territories; redrew territories; planned territories | Sales
Account management | ?managing accounts; ?managed accounts; account development; account planning; client management; 客户管理; portfolio of accounts; portfolio of clients; book of business; book of accounts; managed client accounts; managed customer accounts; managed existing accounts; owned client accounts; owned customer accounts; owned existing accounts; serviced client accounts; serviced customer accounts; serviced existing accounts; looked after trade accounts; managed trade accounts; portfolio of customers; looked after accounts
Account growth | growing existing accounts; grew accounts; expanded accounts; account expansion; land and expand; share of wallet | Account management
Key account management | key accounts; strategic accounts; national accounts; major accounts; largest accounts | Account management
Client relationship management | client relationships; customer relationships; relationship management; relationships with clients; relationships with customers; relationships with key clients; relationships with key customers; relationships with existing clients; relationships with existing customers
Sales management | sales leadership; sales team management; managed sales team; Vertriebsleitung; 销售管理; led account executives; led sales reps; led sales representatives; led salespeople; led sales force; managed account executives; managed sales reps; managed sales representatives; managed salespeople; managed sales force; led sales team; leading a sales team | Sales; People management
Sales strategy | sales planning; sales plans | Sales
Sales training | sales coaching | Sales
Sales enablement | sales playbooks
Sales operations | sales ops; deal desk
Revenue operations | RevOps | Sales operations
Sales analysis | sales reporting; sales reports; sales analytics
Sales support | sales administration; supported sales team; supported account managers; supported sales reps; supported sales representatives; sales coordination
Quoting | price quotes; preparing quotes; sales quotes; prepared quotes; quoted jobs; quoted prices; quoted customers; prepared quotations; issued quotations; quotations; customer quotes; sent quotes; built quotes; created quotes; issued quotes; raised quotes; generated quotes; priced quotes
Product knowledge
Professional networking | business networking; ?networking; networking skills; networking events
Referral networks | referral partners; referral relationships; referral base; realtor relationships
Sales techniques | selling techniques; selling skills | Sales
Customer engagement | client engagement
?B2B | business-to-business
?B2C | business-to-consumer

## Business development | skill
Business development | new business development; new business; biz dev; Geschäftsentwicklung; développement commercial; desarrollo de negocio; 业务拓展; won business; won new logos; landed new logos; signed new logos; closed new logos; new logo acquisition; new logo sales; new logo business
Customer acquisition | client acquisition; new customer acquisition; new account development; Neukundengewinnung; won new clients; won new accounts; won new customers; landed new clients; landed new accounts; landed new customers; signed new clients; signed new accounts; signed new customers; acquired new clients; acquired new accounts; acquired new customers; opened new clients; opened new dealers; opened new distributors; added new clients; added new dealers; added new distributors; net-new accounts | Business development
Strategic partnerships | partnership development; strategic alliances; partner management; alliance management; partnership management | Business development
Market development | market expansion; market entry; market penetration | Business development
Revenue growth | revenue generation; sales growth; grew revenue; increased revenue; doubled revenue; boosted revenue
Proposal writing | proposal development; RFP responses; bid writing; proposal management; sales proposals; answered RFPs; responded to RFPs; responding to RFPs; wrote bids; wrote tenders; wrote proposals; prepared proposals; tender responses; bid responses; RFP submissions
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
Outreach.io | Outreach sequences; sequences in Outreach | Prospecting
ZoomInfo | | Prospecting
Apollo.io | | Prospecting
?Gong | Gong.io
Clari | | Sales forecasting

## Retail | skill
Retail | retail experience; retail environment; Einzelhandel; commerce de détail; comercio minorista; 零售; sales floor
Retail sales | in-store sales; shop floor sales | Retail; Sales
Retail management | store management; managed store; ran store; ran boutique; managed boutique | Retail; People management
Store operations | retail operations | Retail
Opening and closing procedures | opening and closing the store; store opening and closing; key holding; keyholder; opened and closed the store; opened and closed the shop; opened and closed the restaurant; open and close the store; open and close the shop; open and close the restaurant; opening and closing duties
New store openings | store openings | Retail
Luxury retail | luxury sales; ?luxury goods | Retail
Clienteling | client book; personal shopping | Retail sales
Merchandising | merchandised; ?product placement
Visual merchandising | window displays; store displays; product displays; merchandise displays; floor sets; dressed mannequins; dressed windows; built end caps; set end caps; built displays; created displays; designed displays; arranged displays; set up displays; end caps; endcaps; dressed the window; seasonal displays; promotional displays | Merchandising
Planograms | plan-o-grams; store resets | Merchandising
Merchandise planning | assortment planning; open-to-buy | Merchandising
Retail buying | merchandise buying; fashion buying | Retail
Shelf stocking | stocking shelves; stocked shelves; stock shelves; restocking; stock replenishment; shelf stacking; stocking merchandise; restocked shelves; faced shelves; replenished shelves; stacked shelves; stocked merchandise; filled shelves; filled stock; replenished stock; restocked aisles; restocked merchandise; restocked products; stocked products; stocked aisles; stocked coolers; facing up; worked the delivery
?Price changes | markdowns; price tagging | Retail
Cash handling | handling cash; handled cash; money handling; cash drawer; cashing up; cash deposits; cashed up; balanced tills; balanced the till; balanced drawers; balanced registers; counted tills; counted the till; counted drawers; counted registers; reconciled tills; reconciled the till; reconciled drawers; reconciled registers; counted cash; cash drops; balanced safe; balanced cash; counted safe; counted takings; counted floats; cash payments; daily takings; cash counts; cash up; counted down drawers; counted down tills; counted out drawers; counted out tills
Cashiering | cash register; cashier duties; operating tills; till operation; cashiered; worked the till; worked the register; operated the till; operated the register; rang up purchases; rang up orders; rang up customers; ringing up purchases; ringing up orders; ringing up customers; ran tills; ran registers; ran checkouts; worked tills; worked registers; worked checkouts; operated tills; operated registers; operated checkouts; rang up sales; ring up sales; ring up customers; ring up purchases; ring up orders; self-checkouts; served on the till | Cash handling
Shrink control | shrink reduction; shrinkage control; inventory shrinkage; cut shrink; cut shrinkage; cut stock loss; reduced shrink; reduced shrinkage; reduced stock loss; lowered shrink; lowered shrinkage; lowered stock loss; controlled shrink; controlled shrinkage; controlled stock loss; stock loss | Retail; Loss prevention
Loss prevention | asset protection; theft prevention; prevented theft; prevented shoplifting; deterred theft; deterred shoplifting; reduced theft; reduced shoplifting; apprehended shoplifters
Loyalty programmes | loyalty programs; ?rewards programs
Fast-moving consumer goods | FMCG; consumer packaged goods; CPG
Omnichannel retail | omnichannel; omni-channel; click and collect

## Retail | tool
Point of sale systems | POS; point of sale; POS systems; EPOS
`;
