export default `
# name | aliases | implies

## Supply chain | skill
Supply chain management | supply chain; supply chain operations; Lieferkettenmanagement; chaîne d'approvisionnement; cadena de suministro; 供应链管理
Logistics | logistics management; logistics operations; Logistik; logistique; logística; 物流
Demand planning | demand forecasting | Supply chain management; Forecasting
Supply planning | inventory planning; replenishment planning; safety stock | Supply chain management
Sales and operations planning | S&OP; SIOP; integrated business planning | Supply chain management
Material requirements planning | MRP; materials planning | Supply chain management
Materials management | | Supply chain management
Inventory management | inventory control; ?inventory; stock control; stock management; managed inventory; manage inventory; inventory levels; Bestandsmanagement; gestion des stocks; control de inventario; 库存管理; stock levels; par levels; tracked inventory; maintained inventory; controlled inventory; monitored inventory; pulled outdates
Cycle counting | cycle counts; stocktaking; stock takes; physical inventory; inventory counts; inventory audits; cycle counted; counted stock; counted inventory; counted bins; stock counts; stock checks; bin counts | Inventory management
Vendor-managed inventory | VMI; consignment inventory | Inventory management
Third-party logistics | 3PL; contract logistics | Logistics
Reverse logistics | returns management | Logistics
Cold chain | ?cold storage; temperature-controlled logistics | Logistics
Last-mile delivery | ?last mile; final mile | Logistics
Transportation management | transport management; transportation operations | Logistics
Freight management | ?freight; freight audit; freight rates | Logistics
Carrier management | carrier relations; carrier negotiation; carrier sales | Logistics
Freight forwarding | Spedition; 货代 | Logistics
Freight brokerage | load boards | Logistics
Truckload freight | FTL; full truckload | Logistics
Less-than-truckload freight | LTL; less than truckload | Logistics
Ocean freight | sea freight; ?FCL; ?LCL; container shipping | Logistics
Air freight | air cargo; air waybills | Logistics
Intermodal transport | intermodal; drayage; rail freight | Logistics
Import and export | import/export; international shipping; international trade; export documentation; 进出口
Customs clearance | customs brokerage; customs compliance; customs declarations; customs regulations; Zollabwicklung; 报关 | Import and export
Tariff classification | HTS classification; HS codes; Harmonized Tariff Schedule | Customs clearance
Incoterms | | Import and export
Shipping documentation | bills of lading; ?BOL; packing slips; shipping documents; proof of delivery
Shipment tracking | track and trace; tracking shipments; track shipments | Logistics
Dispatching | ?dispatch; truck dispatch; dispatching drivers; dispatched drivers; dispatched trucks; dispatched technicians; dispatched loads; dispatched crews; assigning loads; dispatch drivers
Route planning | route optimization; route optimisation; routing and scheduling; Tourenplanung; planned routes; planned delivery routes; planning routes; planning delivery routes; optimized routes; optimized delivery routes; optimised routes; optimised delivery routes; routed drivers; routed trucks
Load planning | load building | Logistics
Fleet management | fleet operations; Fuhrparkmanagement

## Warehouse | skill
Warehousing | warehouse operations; ?warehouse; warehouse experience; distribution center; distribution centre; Lagerlogistik; entreposage; almacén; 仓储
Warehouse management | warehouse supervision; Lagerverwaltung; 仓库管理 | Warehousing
Shipping and receiving | shipping/receiving; goods receiving; receiving shipments; Wareneingang; goods inwards; goods-in operative; goods-in department; received shipments; received deliveries; checked in shipments; checked in deliveries; booked in shipments; booked in deliveries; signed for shipments; signed for deliveries; received freight; receive shipments; shipped and received | Warehousing
Order picking | picking and packing; pick and pack; pick/pack; picking orders; voice picking; Kommissionierung; préparation de commandes; picked orders; pulled orders; pulling orders; picked and packed; pulled and packed; pick rate; pick tickets; pick accuracy; picking rate; picking tickets; picking lists; picking accuracy; picks per hour; picks an hour; pick-to-light | Warehousing
Order fulfilment | order fulfillment; fulfillment operations
Loading and unloading | load and unload; loaded and unloaded; unloading trucks; loading trucks; loading dock; loaded trucks; loaded trailers; loaded lorries; loaded pallets; loaded vans; loaded cargo; unloaded trucks; unloaded trailers; unloaded freight; unloaded lorries; unloaded pallets; unloaded vans; unloaded cargo; unloaded containers; unloaded deliveries; unloaded shipments; loading trailers; unloading trailers; load trailers; unload trailers; load trucks; unload trucks; hand unloaded; hand loaded; loading/unloading; devanning
Material handling | manual handling
Palletising | palletizing; shrink wrapping; building pallets; wrapped pallets; stacked pallets; built pallets; palletized freight; palletized product; palletized orders | Material handling
Putaway | ?slotting; put-away process; put away pallets; put away stock; put away freight | Warehousing
Cross-docking | cross-dock | Warehousing
Kitting | | Material handling
Stock rotation | ?FIFO; FEFO; rotated stock; rotated product
Forklift operation | forklift; fork lift; forklift driving; lift truck; fork truck; powered industrial trucks; ?counterbalance; Gabelstapler; chariot élévateur; montacargas; carretilla elevadora; 叉车; sit-down lifts; hi-lo driver; hi-lo operator; clamp truck; counterbalance truck; FLT driver; FLT driving | Material handling
Reach truck operation | reach truck; stand-up forklift; narrow aisle | Forklift operation
Order picker operation | ?cherry picker; order picker truck | Material handling
Pallet jack operation | pallet jack; pallet truck | Material handling
Hand truck | | Material handling
Warehouse automation | AS/RS; automated guided vehicles; sortation systems | Warehousing
Household removals | furniture moving; junk removal; household goods moving | Material handling
Mail sorting | mail processing; parcel sorting

## Driving | skill
Commercial driving | truck driving; professional driving; lorry driving; commercial motor vehicles; hauled freight; hauled loads; drop and hook; no-touch freight; drove trucks
Tractor-trailer driving | ?tractor-trailer; semi-truck; 18-wheeler; dry van; drove semis; drove artics; 53' trailers; 53-foot trailers; day cab; sleeper cab; curtainsiders | Commercial driving
Long-haul driving | ?over the road; ?long haul; OTR experience; OTR driving; OTR driver; ?OTR | Commercial driving
Flatbed hauling | ?flatbed; load securement; tarping; tarped; chained and strapped | Commercial driving
Refrigerated hauling | ?reefer | Commercial driving
Box truck driving | box truck; straight truck | Commercial driving
Dump truck driving | ?dump truck; tipper truck | Commercial driving
Mixer truck driving | mixer truck | Commercial driving
Yard spotting | yard jockey; yard truck; ?shunting
Delivery driving | route delivery; multi-drop; parcel delivery; package delivery; delivered parcels; delivered groceries; delivered pizzas; stops a day; stops per day; drops a day; drops per day
Passenger transport | bus driving; shuttle driving; chauffeuring; paratransit
Vehicle towing | ?towing; vehicle recovery; ?roadside assistance
Defensive driving | Smith System; safe driving
Pre-trip inspections | pre-trip; post-trip inspections; pre- and post-trip inspections; DVIR; walkaround checks; walk-around inspections; pre/post-trip
DOT regulations | DOT compliance; FMCSA; FMCSR; Department of Transportation regulations
Hours of service | driver logs; drivers' hours; tachograph; electronic logging devices; ?ELD; e-logs; elogs; DOT logs; HOS logs; tacho
Clean driving record | good driving record; clean MVR; safe driving record; acceptable driving record
?Train operation | locomotive operation; railroad operations; rail operations
Seamanship | deck operations; vessel operations; marine navigation; watchkeeping
Port operations | stevedoring; container terminal operations | Logistics

## Logistics software | tool
Warehouse management systems | WMS; warehouse management software | Warehousing
Transportation management systems | ?TMS; transport management systems | Logistics
Inventory management software | inventory management systems; inventory systems | Inventory management
?Fishbowl | | Inventory management software
RF scanners | RF scanning; RF gun; barcode scanners; handheld scanners
SAP Materials Management | SAP MM | Supply chain management; SAP
SAP Extended Warehouse Management | SAP EWM; SAP WM | Warehouse management systems; SAP
SAP IBP | SAP APO | Supply chain management
Manhattan WMS | Manhattan Associates; Manhattan SCALE | Warehouse management systems
Blue Yonder | ?JDA; RedPrairie | Supply chain management
Kinaxis | RapidResponse | Supply planning
Oracle Transportation Management | OTM | Transportation management systems
McLeod Software | McLeod LoadMaster | Transportation management systems
?TMW | | Transportation management systems
CargoWise | | Freight forwarding
UPS WorldShip | WorldShip
FedEx Ship Manager
ShipStation
Fleet telematics | Samsara; Geotab; Omnitracs

## Driving | licence
Driving licence | driver's license; driver's licence; driving license; valid driver's license; Führerschein; permis de conduire; permis B; carnet de conducir; licencia de conducir; 驾驶证; drivers license
Commercial driver's licence | CDL; commercial driver's license; commercial drivers license | Driving licence
CDL Class A | Class A CDL; CDL-A; Class A license; Class A commercial driver's license; Class A driver's license | CDL Class B
CDL Class B | Class B CDL; CDL-B; Class B license; Class B commercial driver's license | Commercial driver's licence
Hazmat endorsement | hazardous materials endorsement | Hazardous materials handling
ADR licence | | Hazardous materials handling
Tanker endorsement | tank endorsement | Commercial driver's licence
Doubles and triples endorsement | doubles/triples; doubles endorsement | Commercial driver's licence
Passenger endorsement | PCV licence | Driving licence
School bus endorsement | | Passenger endorsement
Air brake endorsement | | Driving licence
HGV licence | HGV; LGV; HGV Class 2 | Driving licence
HGV Class 1 licence | HGV Class 1; C+E licence; Führerschein CE | HGV licence
Customs broker licence | licensed customs broker; customs broker license | Customs clearance
Merchant Mariner Credential | USCG license | Seamanship
Captain's licence | captain's license | Merchant Mariner Credential

## Logistics | certificate
Forklift certification | forklift certified; certified forklift operator; certified as a forklift operator; recertified as a forklift operator; forklift license; forklift licence; forklift ticket; Staplerschein; CACES; lift truck certification | Forklift operation
DOT medical card | DOT medical certificate; medical examiner's certificate; DOT physical
Driver CPC | Driver Certificate of Professional Competence | Commercial driving
TWIC card | TWIC; Transportation Worker Identification Credential
STCW | | Seamanship
Dangerous goods certification | IATA DGR; IMDG; hazmat certification | Hazardous materials handling
APICS CPIM | CPIM; Certified in Planning and Inventory Management | Supply chain management; APICS certification
APICS certification | APICS | Supply chain management
Certified Supply Chain Professional | CSCP | Supply chain management; APICS certification
Certified in Logistics, Transportation and Distribution | CLTD | Logistics; APICS certification

## Procurement | skill
Procurement | purchasing; Einkauf; Beschaffung; achats; compras; 采购; bought raw materials
Strategic sourcing | global sourcing; supplier sourcing; supplier selection; ?sourcing | Procurement
Direct procurement | ?direct materials; commodity management | Procurement
Indirect procurement | indirect spend; indirect sourcing | Procurement
Public procurement | government procurement; government purchasing | Procurement
Federal Acquisition Regulation | FAR/DFARS; DFARS; ?FAR | Public procurement
Purchase orders | purchase requisitions; purchase order management; PO processing; raised POs; issued POs; created POs; cut POs; placed POs; processed POs
Procure to pay | purchase to pay; source to pay; ?P2P
Requests for quotation | RFQ; request for quotation; request for quote; competitive bidding
Supplier management | supplier relationship management; supplier performance; supplier development; supplier relations; Lieferantenmanagement; 供应商管理; managed suppliers
Supplier negotiation | vendor negotiation; price negotiation; negotiating with suppliers; negotiate with suppliers; negotiated with vendors | Procurement
Spend analysis | spend management; should-cost analysis; ?total cost of ownership | Procurement
Order expediting | expediting orders; expedite orders | Procurement
Vendor management | vendor relations; vendor relationships; managing vendors; managed vendors; vendor coordination
Contract management | contract administration; contract lifecycle management; Vertragsmanagement
Category management | category strategy

## Procurement software | tool
SAP Ariba | Ariba | Procurement
Coupa | | Procure to pay
Jaggaer | | Procurement
Ivalua | | Procurement
GEP SMART | | Procurement

## Procurement | certificate
Certified Professional in Supply Management | CPSM; Certified Purchasing Manager | Procurement
CIPS | MCIPS | Procurement
Federal contracting certification | DAWIA; FAC-C | Public procurement
`;
