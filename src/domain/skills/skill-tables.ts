import accounting from "./vocabulary/accounting.ts";
import agriculture from "./vocabulary/agriculture.ts";
import alliedHealth from "./vocabulary/allied-health.ts";
import apparel from "./vocabulary/apparel.ts";
import automotive from "./vocabulary/automotive.ts";
import aviation from "./vocabulary/aviation.ts";
import banking from "./vocabulary/banking.ts";
import buildingTrades from "./vocabulary/building-trades.ts";
import civilEngineering from "./vocabulary/civil-engineering.ts";
import cloud from "./vocabulary/cloud.ts";
import construction from "./vocabulary/construction.ts";
import cyberSecurity from "./vocabulary/cyber-security.ts";
import data from "./vocabulary/data.ts";
import designAndMedia from "./vocabulary/design-and-media.ts";
import developerTools from "./vocabulary/developer-tools.ts";
import electricalEngineering from "./vocabulary/electrical-engineering.ts";
import energy from "./vocabulary/energy.ts";
import facilities from "./vocabulary/facilities.ts";
import finance from "./vocabulary/finance.ts";
import fitnessAndBeauty from "./vocabulary/fitness-and-beauty.ts";
import healthAdministration from "./vocabulary/health-administration.ts";
import hospitality from "./vocabulary/hospitality.ts";
import humanResources from "./vocabulary/human-resources.ts";
import insurance from "./vocabulary/insurance.ts";
import itOperations from "./vocabulary/it-operations.ts";
import law from "./vocabulary/law.ts";
import lifeScience from "./vocabulary/life-science.ts";
import logistics from "./vocabulary/logistics.ts";
import management from "./vocabulary/management.ts";
import manufacturing from "./vocabulary/manufacturing.ts";
import marketing from "./vocabulary/marketing.ts";
import mechanicalEngineering from "./vocabulary/mechanical-engineering.ts";
import medicine from "./vocabulary/medicine.ts";
import nursing from "./vocabulary/nursing.ts";
import office from "./vocabulary/office.ts";
import productAndProjects from "./vocabulary/product-and-projects.ts";
import programming from "./vocabulary/programming.ts";
import publicSafety from "./vocabulary/public-safety.ts";
import quality from "./vocabulary/quality.ts";
import realEstate from "./vocabulary/real-estate.ts";
import safety from "./vocabulary/safety.ts";
import sales from "./vocabulary/sales.ts";
import sciences from "./vocabulary/sciences.ts";
import socialCare from "./vocabulary/social-care.ts";
import spokenLanguages from "./vocabulary/spoken-languages.ts";
import teaching from "./vocabulary/teaching.ts";
import traits from "./vocabulary/traits.ts";
import webAndApps from "./vocabulary/web-and-apps.ts";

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
};

/** Tables whose skills vouch for each other's ambiguous words, as "Docker" does for "Go". Any other stands alone. */
export const RELATED_TABLES: readonly (readonly string[])[] = [
  [programming, developerTools, webAndApps, cloud, data, cyberSecurity, itOperations],
  [nursing, medicine, alliedHealth, healthAdministration],
  [accounting, finance, banking],
  [construction, buildingTrades, civilEngineering],
  [manufacturing, quality, mechanicalEngineering],
  [lifeScience, sciences],
];
