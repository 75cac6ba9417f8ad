export default `
# Having worked in such a place, in any job. A role's heading shows it too: see mentions/employers.ts.

## Workplaces | skill
Work in a hospital | bed hospital; bed medical center; bed regional hospital; bed community hospital; bed teaching hospital | Work in health care
Work in health care
Work in a laboratory
Work in a pharmacy
Work in a school
Work in a university
Work in a law firm | attorney firm; attorney law firm; lawyer firm; partner law firm; attorney practice
Work in an accounting firm
Work in a bank | | Work in financial services
Work in financial services
Work in insurance | | Work in financial services
Work in manufacturing
Work in a warehouse | | Work in logistics
Work in logistics
Work in construction
Work in retail
Work in a hotel | room hotel; bedroom hotel; room resort | Work in hospitality
Work in a restaurant | seat restaurant; cover restaurant | Work in hospitality
Work in hospitality
Work in a call centre
Work in a gym
Work on a farm
Work in a prison | bed jail; bed prison
Work in government
Work in a non-profit
Work in a software company
Work in a dealership
`;
