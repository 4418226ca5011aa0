export function seatOf(pass: string): number {
  let seat = 0;
  for (let at = 0; at < pass.length; at++)
    seat = 2 * seat + (Number(pass[at] === 'B') | Number(pass[at] === 'R'));
  return seat;
}
