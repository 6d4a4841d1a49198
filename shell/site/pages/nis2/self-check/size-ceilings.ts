/** An enterprise has fewer `staff`, and at most one of the two sums above its figure in millions of euro. */
export const SIZE_CEILINGS = {
  micro: { staff: 10, turnover: 2, balance: 2 },
  small: { staff: 50, turnover: 10, balance: 10 },
  medium: { staff: 250, turnover: 50, balance: 43 },
};
