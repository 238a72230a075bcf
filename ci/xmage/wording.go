package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// A phrasebook tells which ability a script means. Scripts quote the start of XMage's wording, which is close to the printed one.
type phrasebook struct {
	faces   []*compile.Face
	extract *oracle.Extract
	all     []string // every printed ability of the script's cards, with those in quotes and in reminders
	flavors []flavor
	known   map[*compile.Node][]string
}

// A flavor is the word in italics before an ability, by which alone a script may name it.
type flavor struct{ word, ability string }

var (
	selfWords   = regexp.MustCompile(`\{this\}|\bthis (creature|artifact|enchantment|land|permanent|card|token|spell|aura|equipment|vehicle|saga|planeswalker|class|case|siege|spacecraft)\b`)
	flavorWords = regexp.MustCompile(`^[^{:"]*? (—|-) `)
	markup      = strings.NewReplacer("<i>", "", "</i>", "", "−", "-", "&mdash;", "—", "enters the battlefield", "enters")
	inner       = regexp.MustCompile(`"([^"]+)"|\(([^()"]+)\)`)
	manaSymbols = regexp.MustCompile(`(\{[^{}]+\})+`)
	manaInCost  = regexp.MustCompile(`\{[^tqe]`)
	laterWhen   = regexp.MustCompile(`(?:^|\. )((?:when|whenever|at) .*)`)
	triggerWord = regexp.MustCompile(`^(when|whenever|at)\b`)
)

// plain is a wording without what the two programs spell differently.
func plain(words string, selves ...string) string {
	words = text.Fold(flavorWords.ReplaceAllString(markup.Replace(words), ""))
	for _, self := range selves {
		words = strings.ReplaceAll(words, text.Fold(self), "~")
	}
	return strings.TrimSpace(selfWords.ReplaceAllString(words, "~"))
}

func newPhrasebook(db *engine.DB, extract *oracle.Extract, names []string) *phrasebook {
	b := &phrasebook{faces: db.ByID, extract: extract, known: map[*compile.Node][]string{}}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		b.all = append(b.all, plain("Cast "+name))
		if card, ok := extract.Lookup(name); ok {
			for _, f := range card.Faces {
				b.all = append(b.all, sentences(f.Text, f.Name)...)
				for line := range strings.Lines(f.Text) {
					if word := flavorWords.FindString(line); word != "" {
						b.flavors = append(b.flavors, flavor{text.Fold(word), sentences(oracle.WithoutReminders(line), f.Name)[0]})
					}
				}
				b.all = append(b.all, plain("Cast "+f.Name), plain("Play "+f.Name), plain("Cast fused "+card.Name))
			}
		}
	}
	return b
}

// sentences lists the paragraphs of a text, each followed by what it has in quotes or brackets.
func sentences(printed, name string) (list []string) {
	short, _, _ := strings.Cut(name, ",")
	for line := range strings.Lines(printed) {
		list = append(list, plain(inner.ReplaceAllString(line, `"`), name, short))
		for _, m := range inner.FindAllStringSubmatch(line, -1) {
			list = append(list, plain(m[1]+m[2], name, short))
		}
	}
	return list
}

func (b *phrasebook) faceOf(n *compile.Node) *compile.Face { return b.faces[n.ID>>compile.NodeBits] }

// wordings lists the ways in which an ability may be worded.
func (b *phrasebook) wordings(n *compile.Node) []string {
	if list, ok := b.known[n]; ok {
		return list
	}
	face, cost := b.faceOf(n), ""
	activated := n.Op == def.OpActivated || n.Op == def.OpSpecialAction
	fits := func(s string) bool {
		return activated == strings.Contains(s, ":") && activated != triggerWord.MatchString(s)
	}
	if activated && n.Cost != nil && n.Cost.Costs.Fixed.Exists {
		cost = b.spelled(n.Cost.Costs.Fixed)
	}
	var list []string
	card, isCard := b.extract.Lookup(face.Name)
	switch {
	case n.Op == def.OpSpecialAction && n.Has(def.FlagFaceDown):
		list = []string{plain(cost + ": Turn this face-down permanent face up.")}
	case n.Event != nil && n.Event.Op == def.OpChapter:
		list = b.chapters(n.Event.Amount.N)
	case n.Keyword.String() == "class level":
		list = slices.DeleteFunc(slices.Clone(b.all), func(s string) bool { return !strings.HasPrefix(s, plain(cost+": Level")) })
	case n.Keyword.String() == "reconfigure" && holds(n, def.OpUnattach):
		list = []string{plain(cost + ": Unattach {this}")}
	case n.Keyword != def.Keyword{}:
		keyword := n.Keyword.String()
		switch {
		case keyword == "typecycling":
			keyword = n.Variant + "cycling"
		case strings.HasPrefix(keyword, "craft"):
			keyword = "craft"
		}
		list = []string{plain(keyword + " " + cost)}
		if n.Instance != 0 {
			list = append(list, plain(keyword+" "+b.faces[n.Instance>>compile.NodeBits].Nodes[n.Instance&(1<<compile.NodeBits-1)].Text))
		}
		for _, s := range b.all { // as it is printed, and as its reminder has it
			if strings.Contains(strings.Split(s, `"`)[0], keyword) && !strings.Contains(s, ":") && strings.Contains(s, plain(cost)) && !triggerWord.MatchString(s) {
				list = append(list, strings.TrimSuffix(s, `"`))
			}
		}
		if !activated {
			list = append(list, b.reminders(keyword)...)
		}
	case isCard && face.Kind == engine.KindCard:
		for _, f := range card.Faces {
			if text.Fold(f.Name) == text.Fold(face.Name) {
				list = slices.DeleteFunc(sentences(oracle.WithoutReminders(f.Text), f.Name), func(s string) bool { return !fits(s) })
			}
		}
		peers := slices.DeleteFunc(slices.Clone(face.Nodes), func(peer *compile.Node) bool { return peer == nil || peer.Op != n.Op || peer.Keyword != def.Keyword{} })
		if at := slices.Index(peers, n); len(peers) == len(list) && at >= 0 {
			list = list[at : at+1]
		}
	default:
		list = slices.DeleteFunc(slices.Clone(b.all), func(s string) bool { return !fits(s) })
	}
	if activated && !n.Has(def.FlagFaceDown) && n.Keyword == (def.Keyword{}) && (len(list) != 1 || face.Kind != engine.KindCard || n.Op == def.OpSpecialAction) {
		list = slices.DeleteFunc(list, func(s string) bool {
			printedCost, _, _ := strings.Cut(s, ":")
			return !strings.HasPrefix(s, plain(cost)) || strings.Contains(printedCost, "{t}") != n.Taps ||
				cost == "" && manaInCost.MatchString(printedCost) || n.IsMana && !addsMana(s)
		})
	}
	if activated && len(list) == 0 {
		list = []string{plain(costWords(n, cost) + ":")}
	}
	b.known[n] = list
	return list
}

// chapters lists what the script's cards print for a chapter.
func (b *phrasebook) chapters(number int32) (list []string) {
	numerals := []string{"i", "ii", "iii", "iv", "v", "vi"}
	for _, f := range b.flavors {
		if slices.ContainsFunc(strings.Fields(strings.ReplaceAll(f.word, ",", "")), func(s string) bool { return slices.Index(numerals, s) == int(number)-1 }) {
			list = append(list, f.ability)
		}
	}
	return list
}

// holds reports whether an ability has a node of one of these kinds.
func holds(ability *compile.Node, ops ...def.Op) bool {
	return holdsSuch(ability, func(n *compile.Node) bool { return slices.Contains(ops, n.Op) })
}

func holdsSuch(ability *compile.Node, such func(*compile.Node) bool) (found bool) {
	ability.Walk(func(n *compile.Node) bool {
		found = found || such(n)
		return !found
	})
	return found
}

func addsMana(wording string) bool {
	return strings.Contains(wording, " add ") || strings.Contains(wording, " adds ")
}

// spelled is a mana cost with its symbols in the order in which the script's cards print them.
func (b *phrasebook) spelled(cost def.ManaCost) string {
	for _, s := range b.all {
		for _, run := range manaSymbols.FindAllString(s, -1) {
			if printed, err := def.ParseManaCost(strings.ToUpper(run)); err == nil && printed == cost {
				return run
			}
		}
	}
	return cost.String()
}

// costWords words the commonest parts of an ability's cost, for one that no card of the script prints.
func costWords(n *compile.Node, mana string) string {
	parts := strings.Fields(mana)
	if n.Taps {
		parts = append(parts, "{T}")
	}
	n.Cost.Walk(func(part *compile.Node) bool {
		if strings.Contains(def.Specs[part.Op].Name, "sacrifice") {
			parts = append(parts, "Sacrifice {this}")
		}
		return true
	})
	return strings.Join(parts, ", ")
}

// reminders lists the triggers that follow a keyword in brackets.
func (b *phrasebook) reminders(keyword string) (list []string) {
	for i := 1; i < len(b.all); i++ {
		if m := laterWhen.FindStringSubmatch(b.all[i]); m != nil && strings.Contains(b.all[i-1], keyword) {
			list = append(list, m[1])
		}
	}
	return list
}

// describes reports whether a script's words are the start of an ability's wording. If no card of the script prints those
// words, it is enough that they agree up to the end of the cost, or of the trigger's event.
func (b *phrasebook) describes(words string, n *compile.Node) bool {
	if slices.ContainsFunc(b.flavored(words), func(ability string) bool { return b.describes(ability, n) }) {
		return true
	}
	words = plain(words)
	if _, effect, _ := strings.Cut(words, ": "); n.IsMana && !startsWith("add", effect) && !addsMana(words) && !b.printsFor(words, n) {
		return false
	}
	if !b.prints(words) {
		words = opening(words)
	}
	return words != "" && slices.ContainsFunc(b.wordings(n), func(s string) bool {
		return strings.HasPrefix(s, words) || strings.HasSuffix(s, ":") && strings.HasPrefix(words, s)
	})
}

// flavored lists the abilities that have these words, and no more, before a dash. Words in italics may be cut short.
func (b *phrasebook) flavored(words string) (list []string) {
	word := text.Fold(strings.TrimRight(markup.Replace(words), " -—"))
	for _, f := range b.flavors {
		if strings.HasPrefix(f.word, word+" ") && word != "" || strings.HasPrefix(words, "<i>") && strings.HasPrefix(f.word, word) {
			list = append(list, f.ability)
		}
	}
	return list
}

// printsFor reports whether the words, as they are, start a wording of an ability.
func (b *phrasebook) printsFor(words string, n *compile.Node) bool {
	return slices.ContainsFunc(b.wordings(n), func(s string) bool { return strings.HasPrefix(s, words) })
}

func (b *phrasebook) prints(words string) bool {
	return slices.ContainsFunc(b.all, func(s string) bool { return strings.HasPrefix(s, words) })
}

func opening(words string) string {
	words, _, _ = strings.Cut(words, " (")
	if cost, _, ok := strings.Cut(words, ":"); ok {
		return cost + ":"
	}
	if triggerWord.MatchString(words) {
		words, _, _ = strings.Cut(words, ",")
	}
	return words
}

// couldMean reports whether some card of the script has what the words could stand for. Without that, a check that
// finds nothing would hold for no reason.
func (b *phrasebook) couldMean(words string) bool {
	if len(b.flavored(words)) > 0 {
		return true
	}
	words, _, _ = strings.Cut(opening(plain(words)), " // ")
	for _, way := range []string{" using ", " with "} {
		words, _, _ = strings.Cut(words, way)
	}
	return b.prints(words) || b.prints("cast "+words) && strings.HasPrefix(words, "fused") ||
		slices.ContainsFunc(def.KeywordNames(), func(k string) bool { return strings.HasPrefix(words, k) }) ||
		strings.HasSuffix(words, ":") && slices.ContainsFunc(b.all, func(s string) bool { return strings.Contains(s, " "+strings.TrimSuffix(words, ":")) })
}
