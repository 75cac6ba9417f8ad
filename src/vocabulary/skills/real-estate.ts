export default `
# name | aliases | implies

## Real estate | skill
Real estate | realty; Immobilienwirtschaft; immobilier; bienes raíces; 房地产
Residential real estate | ?residential sales; home sales; estate agency; sold homes; sold houses | Real estate
Commercial real estate | commercial property; ?CRE | Real estate
Real estate development | property development; land acquisition; site acquisition | Real estate
Real estate investment | property investment; REIT; real estate finance | Real estate
Property listings | listing presentations; property showings; property viewings; property tours; listed homes; listed properties; showed homes; showed properties; conducted viewings; held viewings; hosted viewings | Real estate
Comparative market analysis | broker price opinion | Real estate
Property appraisal | real estate appraisal; property valuation; USPAP | Real estate
Real estate closings | real estate transactions; ?transaction coordination | Real estate
Escrow | escrow accounts; escrow analysis
Title examination | title search; title insurance; title commitments | Real estate
Right-of-way acquisition | easements; wayleaves | Real estate
Property management | managing properties; Hausverwaltung; gestion locative; 物业管理; managed properties; managed apartments; managed rental units | Real estate
Multifamily housing | multifamily; ?multi-family; apartment communities
Community association management | HOA management; ?homeowners association; ?block management | Property management
Property leasing | ?leasing; lettings; apartment leasing; lease-up; lease renewals; leased apartments; leased units; leasing apartments; signed leases; toured prospects; showed apartments; showed units | Real estate
Lease administration | lease abstraction; ?lease agreements; lease negotiation | Real estate
Tenant relations | resident relations; resident retention; tenant retention; tenant complaints; tenant requests | Property management
Tenant screening | tenant referencing | Property management
Rent collection | rent rolls; rent arrears; collect rent; collected rent; chased rent; late rent; rent payments; rent delinquency | Property management
Evictions | landlord-tenant law | Property management
Fair housing | Fair Housing Act; fair housing laws | Real estate
Affordable housing | LIHTC; ?Section 8; social housing; low-income housing tax credit | Real estate
Home inspection
Property inspections | property condition assessment

## Real estate software | tool
Multiple Listing Service | ?MLS | Real estate
Yardi | Yardi Voyager | Accounting software; Property management
AppFolio | | Property management
RealPage | OneSite | Property management
Entrata | | Property management
Buildium | | Property management
MRI Software | MRI Real Estate | Accounting software; Property management
Argus Enterprise | ?Argus | Commercial real estate
CoStar | | Commercial real estate
LoopNet | | Commercial real estate

## Real estate | licence
Real estate licence | real estate license; real estate salesperson license; licensed realtor; licensed real estate agent; real estate sales associate license; real estate agent license | Real estate
Real estate broker licence | real estate broker license; licensed real estate broker; real estate broker's license | Real estate licence
Appraiser licence | appraiser license; Certified Residential Appraiser | Property appraisal
Certified General Appraiser | | Appraiser licence

## Real estate | certificate
Certified Property Manager | | Property management
Certified Apartment Manager | | Property management
Accredited Residential Manager | | Property management
CCIM | Certified Commercial Investment Member | Commercial real estate
Chartered Surveyor | MRICS; RICS; FRICS
`;
