import accounting from "./vocabulary/accounting.ts";
import agriculture from "./vocabulary/agriculture.ts";
import alliedHealth from "./vocabulary/allied-health.ts";
import apparel from "./vocabulary/apparel.ts";
import automotive from "./vocabulary/automotive.ts";
import aviation from "./vocabulary/aviation.ts";
import banking from "./vocabulary/banking.ts";
import business from "./vocabulary/business.ts";
import construction from "./vocabulary/construction.ts";
import creative from "./vocabulary/creative.ts";
import dataAndIt from "./vocabulary/data-and-it.ts";
import energy from "./vocabulary/energy.ts";
import engineering from "./vocabulary/engineering.ts";
import finance from "./vocabulary/finance.ts";
import fitnessAndBeauty from "./vocabulary/fitness-and-beauty.ts";
import hospitality from "./vocabulary/hospitality.ts";
import insurance from "./vocabulary/insurance.ts";
import law from "./vocabulary/law.ts";
import lifeScience from "./vocabulary/life-science.ts";
import logistics from "./vocabulary/logistics.ts";
import manufacturing from "./vocabulary/manufacturing.ts";
import medicine from "./vocabulary/medicine.ts";
import nursing from "./vocabulary/nursing.ts";
import publicSafety from "./vocabulary/public-safety.ts";
import realEstate from "./vocabulary/real-estate.ts";
import socialCare from "./vocabulary/social-care.ts";
import software from "./vocabulary/software.ts";
import teaching from "./vocabulary/teaching.ts";

/** The built-in role families, one table for each field. */
export const ROLE_TABLES: Readonly<Record<string, string>> = {
  accounting,
  agriculture,
  alliedHealth,
  apparel,
  automotive,
  aviation,
  banking,
  business,
  construction,
  creative,
  dataAndIt,
  energy,
  engineering,
  finance,
  fitnessAndBeauty,
  hospitality,
  insurance,
  law,
  lifeScience,
  logistics,
  manufacturing,
  medicine,
  nursing,
  publicSafety,
  realEstate,
  socialCare,
  software,
  teaching,
};
