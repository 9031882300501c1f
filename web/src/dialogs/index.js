export { copyByHand } from "./copy.js";
export { drillResult, practice } from "./practice.js";
export { review } from "./review.js";
export { rules } from "./rules.js";
export { settings } from "./settings.js";
export { customSkill } from "./skill.js";
export { stats } from "./stats.js";
