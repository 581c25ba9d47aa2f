/** How many seconds a drunk potion lasts: plain, long and strong. Where Bedrock's differs, both are given. */
export const potionSeconds: Readonly<Record<string, readonly (readonly number[])[]>> = {
  poison: [[45], [90, 120], [22]],
  regeneration: [[45], [90, 120], [22]],
  slow_falling: [[90], [240]],
  slowness: [[90], [240], [20]],
  turtle_master: [[20], [40], [20]],
  weakness: [[90], [240]],
};

/** Those of every other effect that lasts. */
export const usualPotionSeconds = [[180], [480], [90]];

/** The share of that time in other bottles. Splash potions lasted three quarters of it in older versions. */
export const bottleShares: Readonly<Record<string, readonly number[]>> = {
  potion: [1],
  splash_potion: [1, 3 / 4],
  lingering_potion: [1 / 4],
  tipped_arrow: [1 / 8],
};
