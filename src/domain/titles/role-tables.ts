import accounting from "../../vocabulary/titles/accounting.ts";
import agriculture from "../../vocabulary/titles/agriculture.ts";
import alliedHealth from "../../vocabulary/titles/allied-health.ts";
import apparel from "../../vocabulary/titles/apparel.ts";
import automotive from "../../vocabulary/titles/automotive.ts";
import aviation from "../../vocabulary/titles/aviation.ts";
import banking from "../../vocabulary/titles/banking.ts";
import business from "../../vocabulary/titles/business.ts";
import construction from "../../vocabulary/titles/construction.ts";
import creative from "../../vocabulary/titles/creative.ts";
import dataAndIt from "../../vocabulary/titles/data-and-it.ts";
import energy from "../../vocabulary/titles/energy.ts";
import engineering from "../../vocabulary/titles/engineering.ts";
import finance from "../../vocabulary/titles/finance.ts";
import fitnessAndBeauty from "../../vocabulary/titles/fitness-and-beauty.ts";
import hospitality from "../../vocabulary/titles/hospitality.ts";
import insurance from "../../vocabulary/titles/insurance.ts";
import law from "../../vocabulary/titles/law.ts";
import lifeScience from "../../vocabulary/titles/life-science.ts";
import logistics from "../../vocabulary/titles/logistics.ts";
import manufacturing from "../../vocabulary/titles/manufacturing.ts";
import medicine from "../../vocabulary/titles/medicine.ts";
import nursing from "../../vocabulary/titles/nursing.ts";
import publicSafety from "../../vocabulary/titles/public-safety.ts";
import realEstate from "../../vocabulary/titles/real-estate.ts";
import socialCare from "../../vocabulary/titles/social-care.ts";
import software from "../../vocabulary/titles/software.ts";
import teaching from "../../vocabulary/titles/teaching.ts";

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
