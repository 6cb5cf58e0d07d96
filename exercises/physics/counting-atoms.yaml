# A chemical symbol, where capitals matter, then a very small and a very large number.
title: Counting atoms
language: en
subject: Physique-chimie
level: Seconde
skills: [compute an amount of substance]
parameters:
  element:
    one_of:
      - {name: cobalt, symbol: Co, slip: CO, M: 58.93}
      - {name: nickel, symbol: Ni, slip: NI, M: 58.69}
      - {name: silicon, symbol: Si, slip: SI, M: 28.09}
      - {name: tin, symbol: Sn, slip: SN, M: 118.7}
      - {name: lead, symbol: Pb, slip: PB, M: 207.2}
  m: {min: 1.05, max: 9.95, step: 0.05}
quantities:
  n:
    is: m / M
    mistakes:
      - {is: M / m, why: Divide the mass of the sample by the mass of one mole.}
statement: |
  A sample of pure << name >> has a mass of << m | decimals(2) >> g. Its molar mass is << M >> g/mol, and
  the Avogadro constant is $6.022 \times 10^{23}$ per mole.
parts:
  symbol:
    kind: text
    ask: Write the chemical symbol of << name >>.
    answer: << symbol >>
    keep_case: true
    mistakes:
      - {say: << slip >>, why: Only the first letter of a symbol is a capital. Two capitals mean two elements.}
  amount: {ask: Find the amount of << name >> in the sample., answer: n, unit: mol, significant: 3}
  atoms:
    ask: How many atoms does the sample hold?
    answer: n * 6.022 * 10^23
    significant: 3
    mistakes:
      - {is: m * 6.022 * 10^23, why: 'The constant counts atoms per mole, not per gram.'}
