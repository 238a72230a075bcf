package def

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Symbols is the number of mana symbols other than numbers and X: six plain, then ten hybrid.
const Symbols = 16

var symbolNames = [Symbols]string{"W", "U", "B", "R", "G", "C", "W/U", "W/B", "U/B", "U/R", "B/R", "B/G", "R/G", "R/W", "G/W", "G/U"}

// SymbolTypes gives the types of mana that can pay each symbol.
var SymbolTypes = [Symbols]Colors{1, 2, 4, 8, 16, 32, 3, 5, 6, 10, 12, 20, 24, 9, 17, 18}

// SymbolSet is a set of symbols.
type SymbolSet uint32

// Either is a symbol that is paid in one of two ways, which is announced (CR 601.2b). It counts from 1 in EitherSymbols.
type Either uint8

// EitherSymbol is the two ways to pay an Either.
type EitherSymbol struct {
	Name  string
	Plain int // the symbol that it is usually paid as
	Other ManaCost
	Life  int32 // what is paid otherwise, besides Other
}

// EitherSymbols lists the Phyrexian symbols, and the hybrids of a color with generic or colorless mana (CR 107.4e, CR 107.4f).
var EitherSymbols = func() []EitherSymbol {
	list := []EitherSymbol{{}}
	for i, name := range symbolNames {
		if i != int(Colorless) {
			list = append(list, EitherSymbol{Name: name + "/P", Plain: i, Life: 2})
		}
		if i < int(Colorless) {
			list = append(list, EitherSymbol{Name: "2/" + name, Plain: i, Other: ManaCost{Generic: 2}},
				EitherSymbol{Name: "C/" + name, Plain: i, Other: ManaCost{Pips: [Symbols]int16{Colorless: 1}}})
		}
	}
	return list
}()

// Eithers lists the cost's symbols that are paid in one of two ways.
func (c *ManaCost) Eithers() []Either {
	if n := slices.Index(c.Either[:], 0); n >= 0 {
		return c.Either[:n]
	}
	return c.Either[:]
}

// ManaCost is a run of mana symbols. The zero value is no mana cost, which is not {0}.
type ManaCost struct {
	Generic int32
	Pips    [Symbols]int16 // how many of each symbol; a plain symbol's index is its ManaType
	Snow    int16
	Either  [2 * maxEither]Either // in the order of EitherSymbols, and then zeros
	X       uint8
	Exists  bool
}

// Value is the cost's mana value when X is x.
func (c *ManaCost) Value(x int32) int32 {
	n := c.Generic + int32(c.X)*x + int32(c.Snow)
	for i := 0; i < len(c.Either) && c.Either[i] != 0; i++ {
		n += max(1, EitherSymbols[c.Either[i]].Other.Generic) // CR 202.3f, CR 202.3g
	}
	for _, p := range &c.Pips {
		n += int32(p)
	}
	return n
}

// Free reports whether it takes no mana to pay the cost, with X as 0.
func (c *ManaCost) Free() bool {
	return c.Generic == 0 && c.Pips == [Symbols]int16{} && c.Snow == 0 && c.Either[0] == 0
}

// Colors is the colors of the cost's symbols.
func (c *ManaCost) Colors() Colors {
	var colors Colors
	for i, p := range &c.Pips {
		if p > 0 {
			colors |= SymbolTypes[i]
		}
	}
	for _, e := range c.Eithers() {
		colors |= SymbolTypes[EitherSymbols[e].Plain]
	}
	return colors & AllColors
}

// Add makes the cost include other. There is room for the Eithers of two written costs.
func (c *ManaCost) Add(other *ManaCost) {
	c.Generic += other.Generic
	c.X += other.X
	c.Snow += other.Snow
	if other.Either[0] != 0 {
		copy(c.Either[len(c.Eithers()):], other.Eithers())
	}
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
	s := append(make([]byte, 0, 64), strings.Repeat("{X}", int(c.X))...)
	if c.Generic > 0 || c.Value(1) == 0 {
		s = append(s, "{"+strconv.Itoa(int(c.Generic))+"}"...)
	}
	s = append(s, strings.Repeat("{S}", int(c.Snow))...)
	for i, p := range c.Pips {
		for range p {
			s = append(append(append(s, '{'), symbolNames[i]...), '}')
		}
	}
	for _, e := range c.Eithers() {
		s = append(s, "{"+EitherSymbols[e].Name+"}"...)
	}
	return string(s)
}

// Limits on a written cost.
const (
	maxGeneric = 1_000_000
	maxPips    = 10_000
	maxXs      = 9
	maxEither  = 5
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
			return ManaCost{}, fmt.Errorf("%q in %q is not a mana symbol: write a number, X, W, U, B, R, G, C, S, a hybrid such as {R/G} or {2/R}, or a Phyrexian symbol such as {R/P}", symbol, text)
		}
		if cost.Generic > maxGeneric || cost.X > maxXs || cost.Value(0)-cost.Generic > maxPips || len(cost.Eithers()) > maxEither {
			return ManaCost{}, fmt.Errorf("too much mana: the limits are %d generic mana, %d other symbols, of which %d are paid in one of two ways, and %d Xs", maxGeneric, maxPips, maxEither, maxXs)
		}
	}
	return cost, nil
}

func (c *ManaCost) addSymbol(symbol string) bool {
	if symbol == "X" {
		c.X++
		return true
	}
	if symbol == "S" {
		c.Snow++
		return true
	}
	if at := slices.IndexFunc(EitherSymbols[1:], func(e EitherSymbol) bool { return e.Name == symbol }); at >= 0 {
		c.Either[len(c.Eithers())] = Either(at + 1)
		slices.Sort(c.Eithers())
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
