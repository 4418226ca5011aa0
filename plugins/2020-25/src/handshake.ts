export const SUBJECT = 7;
export const MODULUS = 20_201_227;
