export default `
# words that open a remark on something other than a person's skills | its kind (see remarks.ts)

we offer; job benefits; benefits include; benefits including; free lunch; free meals; free snacks; free fruit; free parking; free gym; on-site gym; flexible working hours; paid vacation; paid holiday; team events; company events; office events; wellness programs; stock option; referral bonus; life assurance; pension scheme; bonus scheme | terms
send your; submit your; attach your; attach all your; upload your; your application; your CV; please apply; follow us; working with us | terms
you will join; you'll join; you will be joining; you'll be joining; you will be part of; you will be a part of; you'll be part of; be part of; be a part of; opportunity to join; would you like; do you want; you will get; you'll get; you will receive; you will enjoy; you'll enjoy | pitch
culture of; culture based; tradition of; the leader in; market leader in; global leader in; world leader in; provider of; supplier of; manufacturer of; industries such as; sectors such as; industry leading; market leading; world leading; colleagues who | pitch
closely with; collaborate with; collaborated with; collaborating with; collaboration with; cooperate with; cooperation with; liaise with; liaised with; liaising with; partner with; partnered with; partnering with; coordinate with; coordinated with; functionally with; together with; interview with; interact with; interaction with; reports to; reporting to; requests from | counterparts
with our; for our; to our; in our; on our; from our; across our; throughout our; within our; at our; by our; through our; via our; into our; about our; and our; with their; for their; in their; with its; for its; in its; and its | setting
the; its; their; each; every; there; today; everything | account
this; these; it; they; in; at; with; as; by; from; through; since; here; together; therefore | ownAccount
`;
