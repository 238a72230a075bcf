package oracle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// A Header is what a face prints outside its text box. What is not printed is "".
// Comparisons and digests ignore letter case and the order of mana symbols, types and colors.
type Header struct {
	Name      string
	Cost      string // "{1}{G}"
	TypeLine  string // "Legendary Creature — Elf Druid"; a spaced hyphen does for the dash
	Power     string // "2", "*", "1+*"
	Toughness string
	Loyalty   string
	Indicator string // letters of "WUBRG"
	Defense   string
}

// A Field is a part of a header, named as messages name it.
type Field string

// The fields that can differ.
const (
	FieldFaces     Field = "number of faces"
	FieldName      Field = "name"
	FieldCost      Field = "cost"
	FieldTypeLine  Field = "type line"
	FieldPower     Field = "power"
	FieldToughness Field = "toughness"
	FieldLoyalty   Field = "loyalty"
	FieldDefense   Field = "defense"
	FieldIndicator Field = "color indicator"
)

// A value is a field as written, and in the form that is compared.
type value struct {
	field              Field
	written, canonical string
}

func (h Header) values() []value {
	// A hyphen within a word (Assembly-Worker) has no spaces around it; a dash may have none either.
	types, subtypes, _ := strings.Cut(text.Fold(strings.ReplaceAll(h.TypeLine, "—", " - ")), " - ")
	return []value{
		{FieldName, h.Name, text.Fold(h.Name)},
		{FieldCost, h.Cost, sorted(strings.SplitAfter(compact(h.Cost), "}"), "")},
		{FieldTypeLine, h.TypeLine, sorted(strings.Fields(types), " ") + " - " + sorted(strings.Fields(subtypes), " ")},
		{FieldPower, h.Power, sorted(strings.Split(compact(h.Power), "+"), "+")},
		{FieldToughness, h.Toughness, sorted(strings.Split(compact(h.Toughness), "+"), "+")},
		{FieldLoyalty, h.Loyalty, compact(h.Loyalty)},
		{FieldIndicator, h.Indicator, sorted(strings.Split(compact(h.Indicator), ""), "")},
		{FieldDefense, h.Defense, compact(h.Defense)},
	}
}

func compact(s string) string { return strings.ReplaceAll(text.Fold(s), " ", "") }

func sorted(parts []string, separator string) string {
	slices.Sort(parts)
	return strings.Join(parts, separator)
}

// Digest is twelve hexadecimal digits that stand for the headers of a card's faces. Two cards have the same digest
// when Compare finds no difference.
func Digest(faces ...Header) string {
	var lines []string
	for _, face := range faces {
		for _, v := range face.values() {
			if v.field != FieldDefense || v.canonical != "" { // stored digests have no line for a defense that is not printed
				lines = append(lines, v.canonical)
			}
		}
	}
	return hash(lines)
}

// A Difference is one field in which a block departs from the extract.
type Difference struct {
	Card      string // the face's name in the extract
	Face      int    // from 0
	Field     Field
	Got, Want string
}

// String names the card and the field.
func (d Difference) String() string {
	quote := func(s string) string {
		if s == "" {
			return "none"
		}
		return strconv.Quote(s)
	}
	return fmt.Sprintf("%s: %s is %s, but Oracle has %s", d.Card, d.Field, quote(d.Got), quote(d.Want))
}

// Compare returns every way in which a block's faces, got, differ from the extract's, want.
func Compare(got, want []Header) []Difference {
	if len(got) != len(want) {
		names := make([]string, len(want))
		for i := range want {
			names[i] = want[i].Name
		}
		return []Difference{{Card: strings.Join(names, faceSeparator), Field: FieldFaces, Got: strconv.Itoa(len(got)), Want: strconv.Itoa(len(want))}}
	}
	var differences []Difference
	for face := range want {
		gotValues := got[face].values()
		for i, w := range want[face].values() {
			if g := gotValues[i]; g.canonical != w.canonical {
				differences = append(differences, Difference{want[face].Name, face, w.field, g.written, w.written})
			}
		}
	}
	return differences
}
