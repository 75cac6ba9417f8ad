export default `
# A title that is only a rank is completed by the kind of business, which its employer's name or first lines give.
# the word that completes it | the words for that business
restaurant | restaurant; bistro; brasserie; osteria; trattoria; pizzeria; steakhouse; diner; grill; cafe; café; fine dining; quick-service; fast food; drive-through; drive-thru; counter service; front of house
hotel | hotel; motel; resort; inn; guest rooms
store | store; supermarket; boutique; retail shop
warehouse | warehouse; fulfillment; fulfilment; distribution center; distribution centre
production | factory; manufacturing plant; production line; assembly line
call center | call center; call centre; contact center; contact centre
care home | care home; nursing home; residential home; bed home
gym | gym; fitness club; health club; fitness center; leisure centre
farm | farm; ranch; orchard
`;

/** What may stand before "manager" or "supervisor" in such a title. */
export const RANK_WORDS =
  "general; assistant; deputy; associate; senior; interim; acting; shift; duty; night; day; floor; team; home; club; inbound; outbound";
