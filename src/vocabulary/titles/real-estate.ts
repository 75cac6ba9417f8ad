export default `
# family | titles | neighbours | typical skills

## Real estate
Real Estate Agent | realtor; real estate broker; estate agent; real estate salesperson; listing agent; ?real estate; Immobilienmakler; agent immobilier; agente inmobiliario; 房产经纪人; real estate sales agent; real estate sales advisor | Leasing Consultant; Property Manager; Loan Officer | Real estate; Residential real estate; Property listings; Comparative market analysis; Multiple Listing Service; Real estate licence
Property Manager | apartment manager; community association manager; resident manager; HOA manager; housing officer; ?property management; Hausverwalter; gestionnaire immobilier; 物业经理; rental manager | Leasing Consultant; Real Estate Agent | Property management; Tenant relations; Rent collection; Lease administration; Fair housing; Yardi; Budgeting
Leasing Consultant | leasing agent; leasing manager; leasing specialist; lettings negotiator; letting agent; lease administrator; lettings manager | Property Manager; Real Estate Agent | Property leasing; Tenant screening; Fair housing; Property listings; Tenant relations; Yardi
Real Estate Appraiser | appraiser; property valuer; valuation surveyor; property assessor; real estate analyst | Real Estate Agent; Investment Analyst | Property appraisal; Comparative market analysis; Commercial real estate; Argus Enterprise; Discounted cash flow; Appraiser licence
Escrow Officer | title officer; title examiner; escrow assistant; closing agent; title processor; transaction coordinator | Loan Processor; Real Estate Agent | Escrow; Title examination; Real estate closings; Loan closing; Mortgage disclosure rules; Real estate
Land Agent | landman; right of way agent; land acquisition manager; land manager; real estate developer | Real Estate Agent; Escrow Officer | Right-of-way acquisition; Title examination; Mineral rights; Real estate development; Lease administration; Zoning
`;
