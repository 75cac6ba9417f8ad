export default `
# workplace | what adverts call it | the words of a role's heading that show it | the skills that show it
# A row without a workplace holds names in which such a word shows none. The longest name wins.

Work in a hospital | hospital | hospital; medical center; infirmary; NHS Foundation Trust; health system | Acute care; Hospital pharmacy
Work in health care | healthcare; health care; clinical; medical | healthcare; health care; clinic; NHS; hospice; nursing home; care home; medical group; medical centre; health center; health centre; family medicine; family practice; dental | Health care
Work in a laboratory | laboratory; lab | laboratory; lab technician; lab assistant
Work in a pharmacy | pharmacy | pharmacy; chemists | Pharmacy
Work in a school | school; K-12 | school; elementary; middle school; junior high; school district; ISD; USD; multi-academy trust | Elementary education; Secondary education; School nursing; School counseling
Work in a university | university; college; higher education | university; college | Higher education; University teaching
Work in a law firm | law firm; law office; legal practice; law practice; solicitors' firm; legal | law; law firm; law office; solicitors; attorneys at law; legal services
Work in an accounting firm | accounting firm; accountancy firm; accountancy practice; accounting practice | CPAs; CPA firm; chartered accountants; accountancy; Deloitte; KPMG; PwC; Ernst & Young; Grant Thornton | Public accounting
Work in a bank | bank; banking; credit union | bank; bancorp; credit union; building society; savings and loan | Banking
Work in financial services | financial services; financial institution | financial services; financial group; securities; asset management; wealth management; mortgage | Financial services
Work in insurance | insurance | insurance; underwriters | Insurance
Work in manufacturing | manufacturing; factory; manufacturer; industrial | manufacturing; manufacturer; mfg; factory; foundry; castings; fabrication; plastics; mouldings; moldings; steelworks; machine works; assembly plant; components; machinery | Manufacturing
Work in a warehouse | warehouse; distribution center; distribution centre; fulfillment center; fulfilment centre | warehouse; distribution center; distribution centre; fulfillment; fulfilment | Warehousing
Work in logistics | logistics; freight; haulage; trucking | logistics; freight; haulage; trucking; freightways
Work in construction | construction; general contractor | construction; builders; contractors; homebuilders | Construction
Work in retail | retail; retail store; retailer; supermarket | retail; retailer; supermarket; grocery; department store; outfitters | Retail
Work in a hotel | hotel; resort | hotel; motel; resort; Marriott; Hilton; Hyatt; Holiday Inn | Hotel management; Hotel front desk
Work in a restaurant | restaurant | restaurant; bistro; brasserie; osteria; trattoria; pizzeria; steakhouse; diner; grill | Restaurant management; Full-service restaurants; Quick service restaurants; Fine dining
Work in hospitality | hospitality | hospitality | Hospitality
Work in a call centre | call center; call centre; contact center; contact centre | call center; call centre; contact center; contact centre | Call centre operations
Work in a gym | gym; fitness; health club; leisure centre | gym; fitness; health club; leisure centre | Gym management
Work on a farm | farm; ranch; agricultural | farm; ranch; orchard
Work in a prison | prison; jail; correctional; corrections; detention | prison; jail; HMP; correctional; corrections; detention center; penitentiary | Correctional nursing; Inmate supervision
Work in government | government; public sector; local authority; municipal | city of; county of; state of; town of; city council; county council; borough council; district council; ministry of; government; municipality
Work in a non-profit | nonprofit; non-profit; not-for-profit; charity; NGO | nonprofit; non-profit; not-for-profit; charity; food bank; Red Cross; United Way; YMCA; Habitat for Humanity | Non-profit sector
Work in a software company | software company; SaaS | SaaS; software company; software Inc; software Ltd; software vendor | Software as a service
Work in a dealership | dealership | dealership
| | animal hospital; veterinary hospital; pet hospital; animal clinic; veterinary clinic; blood bank; staff bank; bank nurse; bank staff; driving school; school of; school of law; college of law; faculty of law; law school; law enforcement; college of; data warehouse; State Farm; wind farm; solar farm; Cheesecake Factory; factory outlet; factory store; builders merchants; restaurant supply; hospital supply; school supply
`;

/** With one of these, a title names the customers: "Hospital Account Manager". */
export const SELLING = "sales; account; business development; recruiter; recruitment; consultant";
/** So does what follows one of these in a heading: "software for law firms". */
export const SERVING = "for; to; serving";
/** In an advert, these may follow the name of a workplace. */
export const SETTING_NOUNS =
  "setting; settings; environment; environments; industry; sector; company; business; organization; organisation; facility; plant; space; context";
/** These need such a noun, as "clinical experience" is no place. */
export const ADJECTIVES = "clinical; medical; legal; industrial; agricultural; correctional; municipal";
/** A demand for a workplace has one of these. */
export const HAS_WORKED = "experience; years; year; months; worked; prior work; previous work; background";
/** With one of these, a college is where someone studied. */
export const STUDIES = "degree; diploma; accredited; study; studies; graduate; semester; bachelor; bachelor's";
