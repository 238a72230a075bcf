package def

import (
	"strconv"
	"strings"
)

// ManaType is one of the six types of mana. The first five are also the colors.
type ManaType uint8

// The types of mana.
const (
	White ManaType = iota
	Blue
	Black
	Red
	Green
	Colorless
	ManaTypes = 6
)

const manaLetters = "WUBRGC"

// String is the color word, or "colorless".
func (t ManaType) String() string {
	return [...]string{"white", "blue", "black", "red", "green", "colorless"}[t]
}

// Colors is a set of colors, or of mana types: bit n stands for ManaType n.
type Colors uint8

// The five colors, and all six types of mana.
const (
	AllColors    Colors = 1<<Colorless - 1
	AllManaTypes Colors = 1<<ManaTypes - 1
	SnowMana     Colors = 1 << ManaTypes // no type, but what only mana from a snow source has (CR 107.4h)
)

// Set is the set that holds only t.
func (t ManaType) Set() Colors { return 1 << t }

// Has reports whether t is in the set.
func (c Colors) Has(t ManaType) bool { return c&t.Set() != 0 }

// Mana is an amount of each type of mana.
type Mana [ManaTypes]int32

// Total is the amount of all types together.
func (m Mana) Total() int32 { return m[0] + m[1] + m[2] + m[3] + m[4] + m[5] }

const mostSymbols = 100_000

// String writes one symbol for each mana, as in {R}{R}{C}. An amount that no pool can hold is written as a number.
func (m Mana) String() string {
	var b strings.Builder
	for t, n := range m {
		if symbol := "{" + manaLetters[t:t+1] + "}"; n > mostSymbols {
			b.WriteString(symbol + "×" + strconv.Itoa(int(n)))
		} else {
			b.WriteString(strings.Repeat(symbol, int(n)))
		}
	}
	return b.String()
}
