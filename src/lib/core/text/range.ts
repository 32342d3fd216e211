/** A half-open stretch of a string, in UTF-16 units unless its use says code points. */
export interface Range {
  start: number;
  end: number;
}
