import accounting from "../../vocabulary/skills/accounting.ts";
import agriculture from "../../vocabulary/skills/agriculture.ts";
import alliedHealth from "../../vocabulary/skills/allied-health.ts";
import apparel from "../../vocabulary/skills/apparel.ts";
import automotive from "../../vocabulary/skills/automotive.ts";
import aviation from "../../vocabulary/skills/aviation.ts";
import banking from "../../vocabulary/skills/banking.ts";
import buildingTrades from "../../vocabulary/skills/building-trades.ts";
import civilEngineering from "../../vocabulary/skills/civil-engineering.ts";
import clinicalProcedures from "../../vocabulary/skills/clinical-procedures.ts";
import cloud from "../../vocabulary/skills/cloud.ts";
import construction from "../../vocabulary/skills/construction.ts";
import cyberSecurity from "../../vocabulary/skills/cyber-security.ts";
import data from "../../vocabulary/skills/data.ts";
import designAndMedia from "../../vocabulary/skills/design-and-media.ts";
import developerTools from "../../vocabulary/skills/developer-tools.ts";
import electricalEngineering from "../../vocabulary/skills/electrical-engineering.ts";
import energy from "../../vocabulary/skills/energy.ts";
import facilities from "../../vocabulary/skills/facilities.ts";
import finance from "../../vocabulary/skills/finance.ts";
import fitnessAndBeauty from "../../vocabulary/skills/fitness-and-beauty.ts";
import healthAdministration from "../../vocabulary/skills/health-administration.ts";
import hospitality from "../../vocabulary/skills/hospitality.ts";
import humanResources from "../../vocabulary/skills/human-resources.ts";
import insurance from "../../vocabulary/skills/insurance.ts";
import itOperations from "../../vocabulary/skills/it-operations.ts";
import law from "../../vocabulary/skills/law.ts";
import lifeScience from "../../vocabulary/skills/life-science.ts";
import logistics from "../../vocabulary/skills/logistics.ts";
import management from "../../vocabulary/skills/management.ts";
import manufacturing from "../../vocabulary/skills/manufacturing.ts";
import marketing from "../../vocabulary/skills/marketing.ts";
import mechanicalEngineering from "../../vocabulary/skills/mechanical-engineering.ts";
import medicine from "../../vocabulary/skills/medicine.ts";
import nursing from "../../vocabulary/skills/nursing.ts";
import nursingCredentials from "../../vocabulary/skills/nursing-credentials.ts";
import nursingSpecialties from "../../vocabulary/skills/nursing-specialties.ts";
import office from "../../vocabulary/skills/office.ts";
import productAndProjects from "../../vocabulary/skills/product-and-projects.ts";
import programming from "../../vocabulary/skills/programming.ts";
import publicSafety from "../../vocabulary/skills/public-safety.ts";
import quality from "../../vocabulary/skills/quality.ts";
import realEstate from "../../vocabulary/skills/real-estate.ts";
import safety from "../../vocabulary/skills/safety.ts";
import sales from "../../vocabulary/skills/sales.ts";
import sciences from "../../vocabulary/skills/sciences.ts";
import socialCare from "../../vocabulary/skills/social-care.ts";
import spokenLanguages from "../../vocabulary/skills/spoken-languages.ts";
import teaching from "../../vocabulary/skills/teaching.ts";
import traits from "../../vocabulary/skills/traits.ts";
import webAndApps from "../../vocabulary/skills/web-and-apps.ts";
import workplaces from "../../vocabulary/skills/workplaces.ts";

/** The built-in skills, one table for each field. */
export const SKILL_TABLES: Readonly<Record<string, string>> = {
  accounting,
  agriculture,
  alliedHealth,
  apparel,
  automotive,
  aviation,
  banking,
  buildingTrades,
  civilEngineering,
  cloud,
  construction,
  cyberSecurity,
  data,
  designAndMedia,
  developerTools,
  electricalEngineering,
  energy,
  facilities,
  finance,
  fitnessAndBeauty,
  healthAdministration,
  hospitality,
  humanResources,
  insurance,
  itOperations,
  law,
  lifeScience,
  logistics,
  management,
  manufacturing,
  marketing,
  mechanicalEngineering,
  medicine,
  nursing,
  nursingSpecialties,
  clinicalProcedures,
  nursingCredentials,
  office,
  productAndProjects,
  programming,
  publicSafety,
  quality,
  realEstate,
  safety,
  sales,
  sciences,
  socialCare,
  spokenLanguages,
  teaching,
  traits,
  webAndApps,
  workplaces,
};

/** Tables whose skills vouch for each other's ambiguous words, as "Docker" does for "Go". Any other stands alone. */
export const RELATED_TABLES: readonly (readonly string[])[] = [
  [programming, developerTools, webAndApps, cloud, data, cyberSecurity, itOperations],
  [nursing, nursingSpecialties, clinicalProcedures, nursingCredentials, medicine, alliedHealth, healthAdministration],
  [accounting, finance, banking],
  [construction, buildingTrades, civilEngineering],
  [manufacturing, quality, mechanicalEngineering],
  [lifeScience, sciences],
];
