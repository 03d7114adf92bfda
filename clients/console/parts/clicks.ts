/** Whether this is the second click of a double click, which must not do again what the first one did. */
export const isRepeatClick = ({ detail }: MouseEvent): boolean => detail > 1;
