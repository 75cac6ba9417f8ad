export default `
# name | aliases | implies

## Supply chain | skill
Supply chain management | supply chain; supply chain operations; Lieferkettenmanagement; chaîne d'approvisionnement; cadena de suministro; 供应链管理
Logistics | logistics management; logistics operations; Logistik; logistique; logística; 物流
Demand planning | demand forecasting; forecast demand; forecasted demand; demand forecasts; demand plans | Supply chain management; Forecasting
Supply planning | inventory planning; replenishment planning; safety stock | Supply chain management
Sales and operations planning | S&OP; SIOP; integrated business planning | Supply chain management
Material requirements planning | MRP; materials planning; MRP system; MRP messages | Supply chain management
Materials management | | Supply chain management
Inventory management | inventory control; ?inventory; stock control; stock management; managed inventory; manage inventory; inventory levels; Bestandsmanagement; gestion des stocks; control de inventario; 库存管理; stock levels; par levels; tracked inventory; maintained inventory; controlled inventory; monitored inventory; pulled outdates; stock accuracy; stock discrepancies; stock adjustments; stock variances; inventory accuracy; inventory discrepancies; inventory adjustments; inventory variances; managed stock; controlled stock; monitored stock; ordered stock; ordered inventory; reorder points; inventory turns; took inventory
Cycle counting | cycle counts; stocktaking; stock takes; physical inventory; inventory counts; inventory audits; cycle counted; counted stock; counted inventory; counted bins; stock counts; stock checks; bin counts; counted locations; perpetual inventory; PI counts; stocktakes; performed monthly inventory; performed weekly inventory; conducted monthly inventory; conducted weekly inventory; did monthly inventory; did weekly inventory | Inventory management
Vendor-managed inventory | VMI; consignment inventory | Inventory management
Third-party logistics | 3PL; contract logistics | Logistics
Reverse logistics | returns management | Logistics
Cold chain | ?cold storage; temperature-controlled logistics | Logistics
Last-mile delivery | ?last mile; final mile | Logistics
Transportation management | transport management; transportation operations | Logistics
Freight management | ?freight; freight audit; freight rates; booked freight; booked shipments; booked loads | Logistics
Carrier management | carrier relations; carrier sales; booked carriers; booked hauliers; managed carriers; managed hauliers; sourced carriers; sourced hauliers; vetted carriers; vetted hauliers; covered loads | Logistics
Carrier negotiation | negotiated with carriers; negotiated with hauliers; negotiating with carriers; negotiated freight rates; negotiated carrier rates; negotiated spot rates | Carrier management; Negotiation
Freight forwarding | Spedition; 货代 | Logistics
Freight brokerage | load boards | Logistics
Truckload freight | FTL; full truckload | Logistics
Less-than-truckload freight | LTL; less than truckload | Logistics
Ocean freight | sea freight; ?FCL; ?LCL; container shipping | Logistics
Air freight | air cargo; air waybills | Logistics
Intermodal transport | intermodal; drayage; rail freight | Logistics
Import and export | import/export; international shipping; international trade; export documentation; 进出口; export paperwork; import documentation; certificates of origin; commercial invoices
Customs clearance | customs brokerage; customs compliance; customs declarations; customs regulations; Zollabwicklung; 报关; customs entries; customs paperwork; customs documentation; customs documents; cleared customs | Import and export
Tariff classification | HTS classification; HS codes; Harmonized Tariff Schedule | Customs clearance
Incoterms | | Import and export
Shipping documentation | bills of lading; ?BOL; packing slips; shipping documents; proof of delivery; delivery notes; packing lists; consignment notes; shipping paperwork; shipping labels
Shipment tracking | track and trace; tracking shipments; track shipments; tracked shipments; tracked loads; tracked deliveries; tracked containers; traced shipments; traced loads; traced deliveries; traced containers | Logistics
Dispatching | ?dispatch; truck dispatch; dispatching drivers; dispatched drivers; dispatched trucks; dispatched technicians; dispatched loads; dispatched crews; assigning loads; dispatch drivers; assigned loads; assigned drivers; assigned routes; dispatched engineers; dispatched vehicles; dispatched couriers; allocated drivers; allocated runs; allocated loads; scheduled drivers; scheduled technicians
Route planning | route optimization; route optimisation; routing and scheduling; Tourenplanung; planned routes; planned delivery routes; planning routes; planning delivery routes; optimized routes; optimized delivery routes; optimised routes; optimised delivery routes; routed drivers; routed trucks; built routes; built delivery runs; scheduled routes; scheduled delivery runs; planned runs; planned deliveries; routing software
Load planning | load building | Logistics
Fleet management | fleet operations; Fuhrparkmanagement; managed fleet; ran fleet; oversaw fleet; managed a fleet

## Warehouse | skill
Warehousing | warehouse operations; ?warehouse; warehouse experience; distribution center; distribution centre; Lagerlogistik; entreposage; almacén; 仓储
Warehouse management | warehouse supervision; Lagerverwaltung; 仓库管理; ran warehouse; managed warehouse; supervised warehouse; oversaw warehouse | Warehousing
Shipping and receiving | shipping/receiving; goods receiving; receiving shipments; Wareneingang; goods inwards; goods-in operative; goods-in department; received shipments; received deliveries; checked in shipments; checked in deliveries; booked in shipments; booked in deliveries; signed for shipments; signed for deliveries; received freight; receive shipments; shipped and received; booked in goods; booked in stock; checked in freight; checked in stock; checked in goods; received inbound freight; received stock; received pallets; checked deliveries; checked inbound pallets; checked inbound shipments; checked incoming shipments; verified deliveries; verified inbound pallets; verified inbound shipments; verified incoming shipments; shipped orders; goods-in and despatch; goods in and out; receiving dock; inbound and outbound shipments; inbound and outbound freight | Warehousing
Order picking | picking and packing; pick and pack; pick/pack; picking orders; voice picking; Kommissionierung; préparation de commandes; picked orders; pulled orders; pulling orders; picked and packed; pulled and packed; pick rate; pick tickets; pick accuracy; picking rate; picking tickets; picking lists; picking accuracy; picks per hour; picks an hour; pick-to-light; picked cases; picked lines; picked items; picked stock; picked parts; picked pallets; pulled cases; selected orders; selected cases; packed orders; order selecting; order selection; pick lists; pick-by-voice; Vocollect; voice headset | Warehousing
Order fulfilment | order fulfillment; fulfillment operations
Loading and unloading | load and unload; loaded and unloaded; unloading trucks; loading trucks; loading dock; loaded trucks; loaded trailers; loaded lorries; loaded pallets; loaded vans; loaded cargo; unloaded trucks; unloaded trailers; unloaded freight; unloaded lorries; unloaded pallets; unloaded vans; unloaded cargo; unloaded containers; unloaded deliveries; unloaded shipments; loading trailers; unloading trailers; load trailers; unload trailers; load trucks; unload trucks; hand unloaded; hand loaded; loading/unloading; devanning; tipped containers; stripped containers; loaded wagons; loaded vehicles; loaded containers; loaded railcars; unloaded wagons; unloaded vehicles; unloaded railcars; loading bay
Material handling | manual handling
Palletising | palletizing; shrink wrapping; building pallets; wrapped pallets; stacked pallets; built pallets; palletized freight; palletized product; palletized orders | Material handling
Putaway | ?slotting; put-away process; put away pallets; put away stock; put away freight | Warehousing
Cross-docking | cross-dock | Warehousing
Kitting | | Material handling
Stock rotation | ?FIFO; FEFO; rotated stock; rotated product
Forklift operation | forklift; fork lift; forklift driving; lift truck; fork truck; powered industrial trucks; ?counterbalance; Gabelstapler; chariot élévateur; montacargas; carretilla elevadora; 叉车; sit-down lifts; hi-lo driver; hi-lo operator; clamp truck; counterbalance truck; FLT driver; FLT driving; drove counterbalance; drove FLT; operated counterbalance; operated FLT; Bendi truck; turret truck | Material handling
Reach truck operation | reach truck; stand-up forklift; narrow aisle; drove VNA; operated VNA; VNA truck; stand-up reach; Raymond reach | Forklift operation
Order picker operation | ?cherry picker; order picker truck | Material handling
Pallet jack operation | pallet jack; pallet truck; walkie rider; LLOP | Material handling
Hand truck | | Material handling
Warehouse automation | AS/RS; automated guided vehicles; sortation systems | Warehousing
Household removals | furniture moving; junk removal; household goods moving | Material handling
Mail sorting | mail processing; parcel sorting

## Driving | skill
Commercial driving | truck driving; professional driving; lorry driving; commercial motor vehicles; hauled freight; hauled loads; drop and hook; no-touch freight; drove trucks; drove lorries; drove rigids; drove wagons; commercial driving experience; accident-free miles
Tractor-trailer driving | ?tractor-trailer; semi-truck; 18-wheeler; dry van; drove semis; drove artics; 53' trailers; 53-foot trailers; day cab; sleeper cab; curtainsiders; artics; articulated vehicles; articulated lorries; articulated trucks; drove tractor-trailers; operated tractor-trailers; pulled trailers; pulled doubles; pulled dry vans; 44-tonne; 44-tonners; Class 1 driving; Class 1 work; Class 1 experience; Class A driving; Class A experience; double-deck trailers; semi-trailers; tractor-trailer experience; tractor-trailer driver; night trunking; night trunks | Commercial driving
Long-haul driving | ?over the road; ?long haul; OTR experience; OTR driving; OTR driver; ?OTR; tramping; over-the-road driving; over-the-road experience; over-the-road driver; hauled coast to coast; drove coast to coast; ran coast to coast; ran all 48 states | Commercial driving
Flatbed hauling | ?flatbed; step deck; pulled flatbeds; hauled flatbeds; drove flatbeds | Commercial driving; Load securement
Load securement | load securing; load restraint; secured loads; strapped loads; chained loads; sheeted loads; secured cargo; secured freight; cargo securement; tarping; tarped; chained and strapped; chained coils; strapped coils; strapped down; chains and binders; ratchet straps
Refrigerated hauling | ?reefer; temperature-controlled deliveries; temperature-controlled drops; temperature-controlled loads; temperature-controlled freight; temperature-controlled transport; temperature-controlled vehicles; temperature-controlled trailers; temperature-controlled distribution; fridge trailers; fridge loads; refrigerated trailers; refrigerated loads; reefer trailers; reefer loads; refrigerated freight; refrigerated trucks; refrigerated vehicles; refrigerated deliveries; chilled deliveries; delivered chilled goods; delivered frozen goods; delivered frozen food; delivered chilled food; hauled chilled goods; hauled frozen goods; hauled frozen food; hauled chilled food; delivered chilled and frozen; pulled reefers; hauled reefers; chilled and frozen goods; chilled and frozen deliveries; chilled and frozen loads | Commercial driving
Tanker driving | tanker experience; drove tankers; pulled tankers; hauled tankers; hauled fuel; bulk liquid hauling | Commercial driving
Box truck driving | box truck; straight truck; drove box vans; drove Lutons; 26-foot truck | Commercial driving
Dump truck driving | ?dump truck; tipper truck | Commercial driving
Mixer truck driving | mixer truck | Commercial driving
Yard spotting | yard jockey; yard truck; ?shunting
Delivery driving | route delivery; multi-drop; parcel delivery; package delivery; delivered parcels; delivered groceries; delivered pizzas; stops a day; stops per day; drops a day; drops per day; delivered packages; delivered furniture; delivered appliances; delivered takeaways; drops a shift; drops per shift; stops a shift; stops per shift; multidrop; multi-stop routes; multi-stop deliveries; delivery route; home deliveries; van driving
Passenger transport | bus driving; shuttle driving; chauffeuring; paratransit; drove buses; drove minibuses; drove shuttles; operated buses; operated minibuses; operated shuttles; transported passengers; carried passengers; drove passengers; transported students; transported pupils
Vehicle towing | ?towing; vehicle recovery; ?roadside assistance
Defensive driving | Smith System; safe driving
Pre-trip inspections | pre-trip; post-trip inspections; pre- and post-trip inspections; DVIR; walkaround checks; walk-around inspections; pre/post-trip; walk-round checks; walk-around checks; daily vehicle checks; vehicle defect reports; pre-trips and post-trips
DOT regulations | DOT compliance; FMCSA; FMCSR; Department of Transportation regulations
Operator licence compliance | O-licence; O licence compliance; operator licensing; DVSA audits
Hours of service | driver logs; drivers' hours; tachograph; electronic logging devices; ?ELD; e-logs; elogs; DOT logs; HOS logs; tacho; electronic logs; electronic logbook; duty status; drivers' hours rules; drivers' hours regulations; Working Time Directive; ?HOS; tachograph analysis; tachograph infringements; driver infringements
Clean driving record | good driving record; clean MVR; safe driving record; acceptable driving record; no moving violations; no preventable accidents; no accidents or violations; no accidents or moving violations; no accidents or tickets; no penalty points; clean motor vehicle record; clean driving history; no accidents or citations; accident-free driving
?Train operation | locomotive operation; railroad operations; rail operations
Seamanship | deck operations; vessel operations; marine navigation; watchkeeping
Port operations | stevedoring; container terminal operations | Logistics

## Logistics software | tool
Warehouse management systems | WMS; warehouse management software | Warehousing
Transportation management systems | ?TMS; transport management systems | Logistics
Inventory management software | inventory management systems; inventory systems | Inventory management
?Fishbowl | | Inventory management software
RF scanners | RF scanning; RF gun; barcode scanners; handheld scanners; scan guns; scanner guns; scanning guns; Zebra scanners; Zebra guns; Zebra handhelds; Symbol scanners; Symbol guns; Symbol handhelds; hand scanners; RF devices; RF handhelds; RF terminals; hand-held scanners; barcode scanning; scanned barcodes; scanned parcels; scanned packages; scanned pallets; scanned locations
SAP Materials Management | SAP MM | Supply chain management; SAP
SAP Extended Warehouse Management | SAP EWM; SAP WM | Warehouse management systems; SAP
SAP IBP | SAP APO | Supply chain management
Manhattan WMS | Manhattan Associates; Manhattan SCALE; Manhattan Active; PkMS | Warehouse management systems
HighJump | Körber WMS | Warehouse management systems
Blue Yonder | ?JDA; RedPrairie | Supply chain management
Kinaxis | RapidResponse | Supply planning
Oracle Transportation Management | OTM | Transportation management systems
McLeod Software | McLeod LoadMaster | Transportation management systems
?TMW | | Transportation management systems
CargoWise | | Freight forwarding
UPS WorldShip | WorldShip
FedEx Ship Manager
ShipStation
Fleet telematics | Samsara; Geotab; Omnitracs; KeepTruckin; PeopleNet

## Driving | licence
Driving licence | driver's license; driver's licence; driving license; valid driver's license; Führerschein; permis de conduire; permis B; carnet de conducir; licencia de conducir; 驾驶证; drivers license; full UK licence; full clean licence; full clean UK licence; clean UK licence; full manual licence; UK driving licence; full driving licence; car licence; category B licence; Class C driver's license; Class D driver's license; valid DL; DL license; cat B licence
Commercial driver's licence | CDL; commercial driver's license; commercial drivers license | Driving licence
CDL Class A | Class A CDL; CDL-A; Class A license; Class A commercial driver's license; Class A driver's license; CDL, Class A; CDL (Class A); commercial driver's license, Class A; commercial driver's license (Class A); commercial driver's license Class A; Class A commercial license; commercial driver license, Class A; Class A commercial driver license; AZ licence; Class A licence; Class AZ licence; Class AZ | CDL Class B
CDL Class B | Class B CDL; CDL-B; Class B license; Class B commercial driver's license; CDL, Class B; CDL (Class B); commercial driver's license, Class B; commercial driver's license (Class B); commercial driver's license Class B; Class B commercial license; Class B driver's license; commercial driver license, Class B; Class B commercial driver license | Commercial driver's licence
Hazmat endorsement | hazardous materials endorsement; H endorsement | Hazardous materials handling
ADR licence | ADR certificate; ADR card; ADR certification | Hazardous materials handling
Tanker endorsement | tank endorsement; N endorsement; tank vehicle endorsement | Commercial driver's licence
Tanker and hazmat endorsement | X endorsement; endorsement X; hazmat/tanker endorsement; H and N endorsements; hazmat and tank endorsements | Tanker endorsement; Hazmat endorsement
Doubles and triples endorsement | doubles/triples; doubles endorsement; T endorsement | Commercial driver's licence
Passenger endorsement | PCV licence; P endorsement; category D licence; PSV licence; PCV category D; PCV entitlement; cat D licence; category D (PCV); PCV (category D); PCV (cat D) | Driving licence
School bus endorsement | S endorsement; P and S endorsements; P&S endorsements; passenger and school bus endorsements; school bus (S) endorsement | Passenger endorsement
Air brake endorsement | | Driving licence
HGV licence | HGV; LGV; HGV Class 2; LGV licence; LGV Class 2; Class 2 licence; Class 2 HGV; Class 2 LGV; category C licence; cat C licence; HGV category C; HGV cat C; LGV category C; LGV cat C; category C entitlement; category C (Class 2); cat C (Class 2) | Driving licence; Category C1 licence
Category C1 licence | category C1; cat C1; C1 licence; C1 entitlement; C1 driving licence | Driving licence
HGV Class 1 licence | HGV Class 1; C+E licence; Führerschein CE; C+E; category C+E; category CE; cat C+E; cat CE; LGV Class 1; Class 1 licence; Class 1 HGV; Class 1 LGV; HGV 1; LGV 1; HGV C+E; LGV C+E; CE licence | HGV licence
Medium Rigid licence | MR licence; MR truck licence | Driving licence
Heavy Rigid licence | HR licence; HR truck licence | Medium Rigid licence
Heavy Combination licence | HC licence; HC truck licence | Heavy Rigid licence
Multi Combination licence | MC licence; MC truck licence | Heavy Combination licence
Customs broker licence | licensed customs broker; customs broker license | Customs clearance
Merchant Mariner Credential | USCG license | Seamanship
Captain's licence | captain's license | Merchant Mariner Credential

## Logistics | certificate
Forklift certification | forklift certified; certified forklift operator; certified as a forklift operator; recertified as a forklift operator; forklift license; forklift licence; forklift ticket; Staplerschein; CACES; lift truck certification; forklift operator certification; forklift operator certificate; forklift operator card; fork lift operator certification; fork lift operator certificate; fork lift operator card; lift truck operator certification; lift truck operator certificate; lift truck operator card; powered industrial truck operator certification; powered industrial truck operator certificate; powered industrial truck operator card; forklift certificate; forklift card; forklift operator license; powered industrial truck certification; powered industrial truck certificate; FLT licence; FLT certificate; FLT ticket; RTITB; ITSSAR; AITT; PIT certification; LF licence; LF forklift; LF ticket; certified on forklift; certified on sit-down forklift; certified on stand-up forklift | Forklift operation
Reach truck licence | reach truck certificate; reach truck certification; reach truck ticket; reach licence; reach FLT licence; RTITB reach truck; ITSSAR reach truck; AITT reach truck | Forklift certification; Reach truck operation
Counterbalance licence | counterbalance certificate; counterbalance ticket; counterbalance forklift licence; counterbalance FLT licence; counterbalance forklift certificate; counterbalance truck licence; RTITB counterbalance; ITSSAR counterbalance; AITT counterbalance | Forklift certification
DOT medical card | DOT medical certificate; medical examiner's certificate; DOT physical; DOT med card; DOT medical; DOT card; DOT medical certification; DOT medical examiner's certificate; CDL medical card
Driver CPC | Driver Certificate of Professional Competence; Driver Qualification Card; DQC; CPC card; DCPC; CPC qualification card | Commercial driving
Lorry loader certificate | HIAB certificate; HIAB licence; HIAB ticket; HIAB card; ALLMI; lorry loader card; lorry loader licence; lorry loader ticket
Transport Manager CPC | operator CPC; management CPC; Transport Manager Certificate of Professional Competence | Transportation management
Digital tachograph card | tachograph card; tacho card; digi card; digicard; digi tacho; digi tacho card; digital tacho card; digital driver card; tachograph driver card | Hours of service
TWIC card | TWIC; Transportation Worker Identification Credential
STCW | | Seamanship
Dangerous goods certification | IATA DGR; IMDG; hazmat certification | Hazardous materials handling
APICS CPIM | CPIM; Certified in Planning and Inventory Management | Supply chain management; APICS certification
APICS certification | APICS | Supply chain management
Certified Supply Chain Professional | CSCP | Supply chain management; APICS certification
Certified in Logistics, Transportation and Distribution | CLTD | Logistics; APICS certification

## Procurement | skill
Procurement | purchasing; Einkauf; Beschaffung; achats; compras; 采购; bought raw materials; purchased materials; purchased raw materials; purchased components; purchased equipment; purchased goods; procured materials; procured goods; procured equipment; procured services; bought materials; bought components; bought packaging
Strategic sourcing | global sourcing; supplier sourcing; supplier selection; ?sourcing; sourced suppliers; sourced vendors; sourced components; sourced materials; selected suppliers; selected vendors; qualified new suppliers | Procurement
Direct procurement | ?direct materials; commodity management | Procurement
Indirect procurement | indirect spend; indirect sourcing | Procurement
Public procurement | government procurement; government purchasing | Procurement
Federal Acquisition Regulation | FAR/DFARS; DFARS; ?FAR | Public procurement
Purchase orders | purchase requisitions; purchase order management; PO processing; raised POs; issued POs; created POs; cut POs; placed POs; processed POs; placed orders with suppliers; placed orders with vendors; released POs; converted requisitions; POs a month; POs a week; POs per month; POs per week
Procure to pay | purchase to pay; source to pay; ?P2P
Requests for quotation | RFQ; request for quotation; request for quote; competitive bidding; ran RFPs; ran tenders; issued RFPs; issued tenders; led RFPs; led tenders; out to tender; out to bid; tender process; tender exercises; competitive tendering; solicited bids; compared bids; evaluated bids; obtained quotes; compared quotes
Supplier management | supplier relationship management; supplier performance; supplier development; supplier relations; Lieferantenmanagement; 供应商管理; managed suppliers; supplier scorecards; supplier reviews; vendor scorecards; vendor performance; scored vendors; scored suppliers; rated vendors; rated suppliers; evaluated suppliers | Vendor management
Supplier negotiation | vendor negotiation; price negotiation; negotiating with suppliers; negotiate with suppliers; negotiated with vendors; negotiated with suppliers; negotiated supplier terms; negotiated vendor pricing; negotiated supplier pricing; renegotiated supplier terms; renegotiated vendor pricing; renegotiated supplier pricing; supplier price negotiations; negotiated pricing with suppliers; negotiated pricing with vendors; negotiated prices with suppliers; negotiated prices with vendors; negotiated discounts with suppliers; negotiated discounts with vendors; agreed prices | Procurement; Negotiation
Spend analysis | spend management; should-cost analysis; ?total cost of ownership | Procurement
Order expediting | expediting orders; expedite orders; chased suppliers; chased late orders; chased late deliveries; expedited orders | Procurement
Vendor management | vendor relations; vendor relationships; managing vendors; managed vendors; vendor coordination; oversaw vendors; oversaw suppliers; coordinated suppliers; liaised with vendors; liaised with suppliers
Contract management | contract administration; contract lifecycle management; Vertragsmanagement; managed contracts; administered contracts
Category management | category strategy

## Procurement software | tool
SAP Ariba | Ariba | Procurement
Coupa | | Procure to pay
Jaggaer | | Procurement
Ivalua | | Procurement
GEP SMART | | Procurement

## Procurement | certificate
Certified Professional in Supply Management | CPSM; Certified Purchasing Manager | Procurement
CIPS | MCIPS; Chartered Institute of Procurement and Supply; Chartered Institute of Procurement & Supply | Procurement
Federal contracting certification | DAWIA; FAC-C | Public procurement
`;
