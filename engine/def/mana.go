package def

import (
	"fmt"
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
)

// Set is the set that holds only t.
func (t ManaType) Set() Colors { return 1 << t }

// Has reports whether t is in the set.
func (c Colors) Has(t ManaType) bool { return c&t.Set() != 0 }

// Mana is an amount of each type of mana.
type Mana [ManaTypes]int32

// Total is the amount of all types together.
func (m Mana) Total() int32 { return m[0] + m[1] + m[2] + m[3] + m[4] + m[5] }

// String writes one symbol for each mana, as in {R}{R}{C}.
func (m Mana) String() string {
	var b strings.Builder
	for t, n := range m {
		b.WriteString(strings.Repeat("{"+manaLetters[t:t+1]+"}", int(n)))
	}
	return b.String()
}

// Symbols is the number of mana symbols other than numbers and X: six plain, then ten hybrid.
const Symbols = 16

var symbolNames = [Symbols]string{"W", "U", "B", "R", "G", "C", "W/U", "W/B", "U/B", "U/R", "B/R", "B/G", "R/G", "R/W", "G/W", "G/U"}

// SymbolTypes gives the types of mana that can pay each symbol.
var SymbolTypes = [Symbols]Colors{1, 2, 4, 8, 16, 32, 3, 5, 6, 10, 12, 20, 24, 9, 17, 18}

// SymbolSet is a set of symbols.
type SymbolSet uint32

// ManaCost is a run of mana symbols. The zero value is no mana cost, which is not {0}.
type ManaCost struct {
	Generic int32
	Pips    [Symbols]int16 // how many of each symbol; a plain symbol's index is its ManaType
	X       uint8
	Exists  bool
}

// Value is the cost's mana value when X is x.
func (c *ManaCost) Value(x int32) int32 {
	n := c.Generic + int32(c.X)*x
	for _, p := range &c.Pips {
		n += int32(p)
	}
	return n
}

// Free reports whether it takes no mana to pay the cost, with X as 0.
func (c *ManaCost) Free() bool { return c.Generic == 0 && c.Pips == [Symbols]int16{} }

// Colors is the colors of the cost's symbols.
func (c *ManaCost) Colors() Colors {
	var colors Colors
	for i, p := range &c.Pips {
		if p > 0 {
			colors |= SymbolTypes[i]
		}
	}
	return colors & AllColors
}

// Add makes the cost include other.
func (c *ManaCost) Add(other *ManaCost) {
	c.Generic += other.Generic
	c.X += other.X
	c.Exists = c.Exists || other.Exists
	for i, p := range &other.Pips {
		c.Pips[i] += p
	}
}

// Mana reads the symbols as mana. It is false if any is a number, an X or a hybrid.
func (c *ManaCost) Mana() (m Mana, ok bool) {
	for t := range m {
		m[t] = int32(c.Pips[t])
	}
	return m, c.Value(1) == m.Total()
}

// String writes the symbols in braces, in a fixed order.
func (c ManaCost) String() string {
	if !c.Exists {
		return ""
	}
	s := strings.Repeat("{X}", int(c.X))
	if c.Generic > 0 || c.Value(1) == 0 {
		s += "{" + strconv.Itoa(int(c.Generic)) + "}"
	}
	for i, p := range c.Pips {
		s += strings.Repeat("{"+symbolNames[i]+"}", int(p))
	}
	return s
}

// Limits on a written cost.
const (
	maxGeneric = 1_000_000
	maxPips    = 10_000
	maxXs      = 9
)

// ParseManaCost reads symbols with or without braces, in either case: "{2}{R}{R}", "2RR", "4{R/G}".
func ParseManaCost(text string) (ManaCost, error) {
	cost := ManaCost{Exists: true}
	rest := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	if rest == "" {
		return ManaCost{}, fmt.Errorf("no mana symbols")
	}
	for rest != "" {
		var symbol string
		switch digits := len(rest) - len(strings.TrimLeft(rest, "0123456789")); {
		case rest[0] == '{':
			var closed bool
			if symbol, rest, closed = strings.Cut(rest[1:], "}"); !closed {
				return ManaCost{}, fmt.Errorf("%q lacks a closing brace", text)
			}
		case digits > 0:
			symbol, rest = rest[:digits], rest[digits:]
		default:
			symbol, rest = rest[:1], rest[1:]
		}
		if !cost.addSymbol(symbol) {
			return ManaCost{}, fmt.Errorf("%q in %q is not a mana symbol: write a number, X, W, U, B, R, G, C or a hybrid such as {R/G}", symbol, text)
		}
		if cost.Generic > maxGeneric || cost.X > maxXs || cost.Value(0)-cost.Generic > maxPips {
			return ManaCost{}, fmt.Errorf("too much mana: the limits are %d generic mana, %d other symbols and %d Xs", maxGeneric, maxPips, maxXs)
		}
	}
	return cost, nil
}

func (c *ManaCost) addSymbol(symbol string) bool {
	if symbol == "X" {
		c.X++
		return true
	}
	if n, err := strconv.ParseUint(symbol, 10, 30); err == nil {
		c.Generic += int32(n)
		return true
	}
	for i, name := range symbolNames {
		if symbol == name || len(name) == 3 && symbol == name[2:]+"/"+name[:1] {
			c.Pips[i]++
			return true
		}
	}
	return false
}
