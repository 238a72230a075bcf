package decks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// CheckCommander lists in one error every rule of CR 903.3 to CR 903.5 that a list breaks. Found is what ResolveCommander
// makes of it. No list of banned cards is applied.
func CheckCommander(list *deck.Deck, found engine.Deck, db *engine.DB) error {
	main, sideboard := list.WithoutCommanders()
	j := judge{db: db, report: &diag.Diagnostic{File: list.File, Message: "this is not a legal Commander deck"}}
	commanders := j.rows(list.Commanders, found.Commanders)
	all := slices.Concat(commanders, j.rows(main, found.Main))
	j.commanders(commanders)
	if size := len(found.Main) + len(found.Commanders); size != deck.CommanderSize {
		j.fault(0, "it has %s, and needs exactly %d, commanders included (CR 903.5a)", text.Count(size, "card"), deck.CommanderSize)
	}
	j.copies(all)
	if len(commanders) > 0 {
		j.colors(all, withChosenColors(Identity(db, found.Commanders...), commanders, all))
	}
	for _, r := range j.rows(sideboard, found.Sideboard) {
		j.fault(r.line, "%q is in the sideboard, and Commander has none (CR 903.5e)", r.card.Name())
	}
	if j.faults == 0 {
		return nil
	}
	return j.report
}

// A row is one physical card of a list.
type row struct {
	card *def.Card
	line int
}

type judge struct {
	db     *engine.DB
	report *diag.Diagnostic
	faults int
	last   string
}

func (j *judge) rows(entries []deck.Entry, found []engine.FaceID) (rows []row) {
	for _, e := range entries {
		for range e.Count {
			rows = append(rows, row{j.db.Definition(found[len(rows)]), e.Line})
		}
	}
	return rows
}

// fault notes a broken rule, once for all the copies on a line.
func (j *judge) fault(line int, format string, args ...any) {
	note := fmt.Sprintf(format, args...)
	if line > 0 {
		note = fmt.Sprintf("line %d: %s", line, note)
	}
	if note != j.last {
		j.report.Note("%s", note)
		j.faults, j.last = j.faults+1, note
	}
}

func (j *judge) commanders(rows []row) {
	switch len(rows) {
	case 0:
		j.fault(0, `it marks no commander: put one under a line "Commander", with a blank line after it (CR 903.3)`)
	case 1:
		if why := cannotLeadAlone(rows[0].card); why != "" {
			j.fault(rows[0].line, "%s", why)
		}
	case deck.MostCommanders:
		if why := cannotLeadTogether(rows[0].card, rows[1].card); why != "" {
			j.fault(rows[1].line, "%s", why)
		}
	default:
		extra := rows[deck.MostCommanders]
		j.fault(extra.line, "%q is a third commander, and no deck has more than two (CR 702.124g)", extra.card.Name())
	}
}

func (j *judge) copies(rows []row) {
	totals, met := map[*def.Card]int{}, map[*def.Card]int{}
	for _, r := range rows {
		totals[r.card]++
	}
	for _, r := range rows {
		met[r.card]++
		if most := MostCopies(r.card); met[r.card] == most+1 {
			j.fault(r.line, "%q is in the deck %d times, and the limit for it is %d (CR 903.5b)", r.card.Name(), totals[r.card], most)
		}
	}
}

// withChosenColors adds to an identity, for each commander whose color is chosen, the first that the deck needs beyond it (CR 903.4b).
func withChosenColors(identity def.Colors, commanders, all []row) def.Colors {
	for _, commander := range commanders {
		at := slices.IndexFunc(all, func(r row) bool { return Needs(r.card)&^identity != 0 })
		if at >= 0 && commander.card.ChoosesItsColor() {
			beyond := Needs(all[at].card) &^ identity
			identity |= beyond & -beyond
		}
	}
	return identity
}

func (j *judge) colors(rows []row, identity def.Colors) {
	for _, r := range rows {
		if outside := r.card.ColorIdentity() &^ identity; outside != 0 {
			j.fault(r.line, "%q has %s in its color identity, and the commander's is %s (CR 903.5c)", r.card.Name(), colorWords(outside), colorWords(identity))
		} else if outside = landColors(r.card) &^ identity; outside != 0 {
			j.fault(r.line, "%q has a basic land type that makes %s mana, and the commander's color identity is %s (CR 903.5d)",
				r.card.Name(), colorWords(outside), colorWords(identity))
		}
	}
}

func colorWords(colors def.Colors) string {
	var words []string
	for color := range def.Colorless {
		if colors.Has(color) {
			words = append(words, color.String())
		}
	}
	if len(words) == 0 {
		return def.Colorless.String()
	}
	return strings.Join(words, " and ")
}

// Identity is the color identity of some commanders together (CR 702.124c).
func Identity(db *engine.DB, commanders ...engine.FaceID) (colors def.Colors) {
	for _, card := range commanders {
		colors |= db.Definition(card).ColorIdentity()
	}
	return colors
}

// Needs is the colors that a commander's identity must have for a card to be in its deck (CR 903.5c, CR 903.5d).
func Needs(card *def.Card) def.Colors { return card.ColorIdentity() | landColors(card) }

func landColors(card *def.Card) (colors def.Colors) {
	for i := range card.Faces {
		for _, subtype := range card.Faces[i].Subtypes {
			if color, basic := def.SubtypeOf(subtype).Basic(); basic {
				colors |= color.Set()
			}
		}
	}
	return colors
}

// MostCopies is how many of a card a Commander deck can hold (CR 903.5b, CR 113.6n).
func MostCopies(card *def.Card) int {
	if front := &card.Faces[0]; front.Supertypes&def.Basic != 0 && front.Types&def.Land != 0 {
		return deck.MaxCards
	}
	permits := abilitiesOf(card, "any-number-in-deck")
	if len(permits) == 0 {
		return 1
	}
	if most := permits[0].Arg(def.RoleAmount); most != nil {
		return max(int(most.N), 1)
	}
	return deck.MaxCards
}

// abilitiesOf lists the uses of these macros on the face that a card has in a deck.
func abilitiesOf(card *def.Card, macros ...string) []*def.Node {
	return slices.DeleteFunc(slices.Clone(card.Faces[0].Abilities), func(n *def.Node) bool { return !n.IsMacro(macros...) })
}
