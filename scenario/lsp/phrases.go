package lsp

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// A pattern is one way to write a phrase, as words and the step table's slots.
type pattern struct {
	parts  []string
	kinds  []lang.Kind
	phrase *lang.Phrase
}

// clauses is what may follow the object of casts and activates.
const clauses = "[with X=N] [choosing mode N] [targeting TARGETS] [paying with PERMANENTS]"

var patterns = sync.OnceValue(func() (all []pattern) {
	for _, phrase := range lang.Phrases() {
		add := func(form string, kinds ...lang.Kind) {
			for _, spelled := range withAndWithout(strings.NewReplacer("CLAUSES", clauses, "DECKS", `"FILE" and "FILE"`).Replace(form)) {
				all = append(all, pattern{strings.Fields(spelled), kinds, &phrase})
			}
		}
		for _, form := range phrase.Forms() {
			if !strings.Contains(form, "ACTION") {
				add(form, phrase.Kinds...)
			}
			if words := strings.SplitN(form+" ", " ", 3); phrase.Section == "Actions" {
				action := strings.TrimSuffix(strings.Replace(words[1], "sses", "sss", 1), "s") + " " + words[2]
				add("P can "+action, lang.Then)
				add("P cannot "+action+" [because of CAUSE]", lang.Then)
			}
		}
	}
	return all
})

// withAndWithout spells out a form's [optional parts], the shortest way first.
func withAndWithout(form string) (all []string) {
	head, rest, ok := strings.Cut(form, "[")
	if !ok {
		return []string{form}
	}
	optional, rest, _ := strings.Cut(rest, "]")
	for _, tail := range withAndWithout(rest) {
		all = append(all, head+tail, head+optional+tail)
	}
	return all
}

func isSlot(part string) bool { return strings.ContainsFunc(part, unicode.IsUpper) }

// typedWords splits the start of a step into folded words. A quoted name is one word, with its opening quote.
func typedWords(step string) (words []string) {
	for i, part := range strings.Split(text.Fold(step), `"`) {
		if i%2 == 1 {
			words = append(words, `"`+part)
		} else {
			words = append(words, strings.Fields(strings.ReplaceAll(part, ",", " , "))...)
		}
	}
	return words
}

// fills reports whether these words could be all of one part of a pattern.
func fills(part string, words []string) bool {
	last, single := words[len(words)-1], len(words) == 1
	named := strings.HasPrefix(last, `"`) || strings.HasPrefix(last, "<")
	switch part {
	case "her":
		return single && slices.Contains([]string{"her", "his", "their"}, last)
	case "P":
		return single && unicode.IsLetter(lastRune(last)) && !named && !strings.HasSuffix(last, "'s") && !opensPhrase(last)
	case "P's":
		return single && strings.HasSuffix(last, "'s")
	case "N", "SEED":
		return single && (strings.ContainsAny(last[:1], "0123456789<") || last == "no")
	case "X=N":
		return single && strings.HasPrefix(last, "x=")
	case "MANA":
		return single && strings.HasPrefix(last, "{")
	case "O":
		return named && !slices.ContainsFunc(words[:len(words)-1], func(word string) bool { return !qualifies(word) })
	case "CARDS", "OBJECTS", "PERMANENTS":
		first := slices.IndexFunc(words, func(word string) bool { return !qualifies(word) })
		return named && (first < 0 || strings.ContainsAny(words[first][:1], `"<`))
	case "DEFENDER":
		return fills("O", words) || fills("P", words) && last != "with"
	case "TARGETS":
		return !slices.Contains(words, "paying") && (named || fills("P", words[len(words)-1:]) && last != "and" && last != "then")
	case "ANSWER", "OPTIONS", "STEP":
		return true
	}
	if isSlot(part) {
		return single && named == strings.HasPrefix(part, `"`)
	}
	return single && slices.ContainsFunc(strings.Split(part, "|"), func(word string) bool { return strings.TrimSuffix(word, "s") == strings.TrimSuffix(last, "s") })
}

// qualifies reports whether a word can come before a name.
func qualifies(word string) bool {
	return strings.HasSuffix(word, "'s") || fills("N", []string{word}) || slices.Contains([]string{"tapped", "untapped", "ability", "of", "one"}, word)
}

func opensPhrase(word string) bool {
	return slices.Contains([]string{"the", "it", "a", "these", "combat"}, word)
}

// remainders visits what is left of a pattern after each way in which the words can be its start.
func remainders(parts, words []string, visit func(rest []string)) {
	if len(words) == 0 && len(parts) > 0 {
		visit(parts)
	}
	// The words may stop inside a value of several, such as "declare attackers".
	if len(words) > 0 && len(parts) > 0 && isSlot(parts[0]) {
		begun := strings.Join(words, " ") + " "
		for _, value := range choices(parts[0], nil, nil) {
			if rest, ok := strings.CutPrefix(value, begun); ok {
				visit(append([]string{rest}, parts[1:]...))
			}
		}
	}
	for n := 1; n <= len(words) && len(parts) > 0; n++ {
		if fills(parts[0], words[:n]) {
			remainders(parts[1:], words[n:], visit)
		}
	}
}

// maxTypedWords is where completion of a phrase gives up.
const maxTypedWords = 60

// phraseOffers lists the ways in which a step that starts with this text can go on.
func phraseOffers(kind lang.Kind, typed string, players []string) (offers []offer) {
	words, seen := typedWords(typed), map[string]bool{}
	if len(words) > maxTypedWords {
		return nil
	}
	for _, p := range patterns() {
		if !slices.Contains(p.kinds, kind) {
			continue
		}
		remainders(p.parts, words, func(rest []string) {
			// Only the optional part that comes next is offered, not each mixture of the later ones.
			if i := slices.IndexFunc(rest[1:], startsClause); i >= 0 && (rest[i+1] != "paying" || len(rest) > 2) {
				rest = rest[:i+1]
			}
			if i := slices.Index(rest, "X=N"); i > 1 {
				rest = rest[:i-1]
			}
			for _, first := range choices(rest[0], words, players) {
				if o := phraseOffer(append([]string{first}, rest[1:]...), first != rest[0]); !seen[o.label] && o.plain != "" {
					o.doc, o.rank = p.phrase.Doc, len(offers)
					offers, seen[o.label] = append(offers, o), true
				}
			}
		})
	}
	return offers
}

func startsClause(part string) bool {
	return part == "choosing" || part == "targeting" || part == "paying" || part == "because"
}

// choices lists the values of a slot that has few. For any other part it is that part.
func choices(part string, typed, players []string) (values []string) {
	switch part {
	case "P":
		return players
	case "PLAYERS":
		for seats := lang.FewestPlayers + 1; seats <= engine.MaxPlayers; seats++ {
			values = append(values, lang.JoinPlayers(lang.UsualPlayers(seats)))
		}
		return values
	case "P's":
		for _, name := range players {
			values = append(values, name+"'s")
		}
		return values
	case "TARGETS", "DEFENDER":
		return append(slices.Clip(players), part)
	case "STEP":
		return def.StepNames[def.StepUpkeep:def.StepCleanup]
	case "ZONE":
		return []string{"hand", "graveyard", "exile", "library", "sideboard", "the command zone"}
	case "LOSS":
		for _, loss := range lang.Losses() {
			values = append(values, loss.String())
		}
		return values
	case "CAUSE":
		return []string{"timing", "cost", "target", "restriction"}
	case "KEYWORD":
		return def.KeywordNames()
	case "ANSWER":
		if slices.Contains(typed, `"`+engine.OrderTriggers.String()) {
			return []string{"any order", part}
		}
		for _, reason := range lang.Reasons() {
			if len(reason.Words) > 0 && slices.Contains(typed, `"`+reason.Name) {
				return reason.Words
			}
		}
	}
	return []string{part}
}

// phraseOffer writes out the parts of a pattern. With chosen, the first is a value and no slot.
func phraseOffer(parts []string, chosen bool) offer {
	o, stops, cut := offer{kind: phraseOfferKind}, 0, false
	for i, part := range parts {
		part, _, _ = strings.Cut(part, "|")
		label, snippet, lead := part, part, part
		if isSlot(part) && (i > 0 || !chosen) {
			stops++
			label, snippet, lead = slot(part, stops)
		}
		if i > 0 {
			label, snippet, lead = " "+label, " "+snippet, " "+lead
		}
		if o.label, o.snippet = o.label+label, o.snippet+snippet; !cut {
			o.plain, cut = o.plain+lead, stops > 0
		}
	}
	return o
}

// slot is how a slot is listed, how a snippet writes it, and how much of it can be written without a snippet.
func slot(name string, stop int) (label, snippet, lead string) {
	switch name {
	case "O", "CARDS", "OBJECTS", "PERMANENTS", "TARGETS", "DEFENDER", `"REASON"`, `"FILE"`, `"NAME"`:
		if label = `"…"`; name[0] == '"' {
			label = name
		}
		return label, fmt.Sprintf(`"$%d"`, stop), `"`
	case "X=N":
		return name, fmt.Sprintf("X=${%d:N}", stop), "X="
	case "P":
		return "PLAYER", fmt.Sprintf("${%d:Alice}", stop), ""
	case "P's":
		return "PLAYER's", fmt.Sprintf("${%d:Alice}'s", stop), ""
	}
	return name, fmt.Sprintf("${%d:%s}", stop, name), ""
}
