package lsp

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.lsp.dev/protocol"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario/lang"
)

// The icons of offers.
const (
	phraseOfferKind  = protocol.CompletionItemKindText
	keywordOfferKind = protocol.CompletionItemKindKeyword
	cardOfferKind    = protocol.CompletionItemKindClass
	valueOfferKind   = protocol.CompletionItemKindEnumMember
	nameOfferKind    = protocol.CompletionItemKindVariable
	nodeOfferKind    = protocol.CompletionItemKindFunction
)

// An offer is one completion. The editor filters them by what has been typed.
type offer struct {
	label, detail, doc string
	plain, snippet     string // what is written, if not the label: as text, and for an editor that takes snippets
	kind               protocol.CompletionItemKind
	rank               int // lower comes first
}

// A menu is the offers for some bytes of the cursor's line.
type menu struct {
	start, end int
	offers     []offer
	closing    string // written after any of them
}

func (s *server) Completion(_ context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	list := &protocol.CompletionList{Items: []protocol.CompletionItem{}}
	d := s.document(params.TextDocument.URI)
	if d == nil {
		return list, nil
	}
	c := d.cursor(params.Position)
	m := s.menu(c)
	// After a space a menu opens by itself only where the step can't be whole yet, so that Enter still ends a line.
	if params.Context.TriggerKind == protocol.CompletionTriggerKindTriggerCharacter && lastRune(c.before()) == ' ' && !c.midStep() {
		return list, nil
	}
	replaced, typed := d.span(c.row, m.start, m.end), strings.TrimRight(c.line[m.start:max(m.start, c.at)], " ")
	folded := text.Fold(typed)
	list.Items = slices.Grow(list.Items, len(m.offers))
	for _, o := range m.offers {
		edit := &protocol.TextEdit{Range: replaced, NewText: o.label + m.closing}
		item := protocol.CompletionItem{Label: o.label, Kind: o.kind, TextEdit: edit, SortText: protocol.NewOptional(fmt.Sprintf("%04d%s", o.rank, o.label))}
		if o.snippet != "" && s.snippets {
			edit.NewText, item.InsertTextFormat = o.snippet, protocol.InsertTextFormatSnippet
		} else if o.plain != "" {
			edit.NewText = o.plain
		}
		// Editors filter by the letters as typed, but neither case nor accents matter to a name.
		if rest, ok := strings.CutPrefix(text.Fold(o.label), folded); ok && !strings.HasPrefix(o.label, typed) {
			item.FilterText.Set(typed + rest)
		}
		if o.detail != "" {
			item.Detail.Set(o.detail)
		}
		if o.doc != "" {
			item.Documentation = markdown(o.doc)
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}

// midStep reports whether the cursor is in a step whose text so far is no whole phrase.
func (c cursor) midStep() bool {
	kind, start := c.step()
	return c.language == featureLanguage && kind != 0 && !lang.IsPhrase(c.line[start:c.at])
}

func notSpace(r rune) bool { return !unicode.IsSpace(r) }

func (s *server) menu(c cursor) menu {
	if margin, ok := c.inCards(); ok {
		return cardsMenu(c, margin)
	}
	kind, stepStart := c.step()
	wordStart, _ := c.word(notSpace)
	m, line := menu{start: wordStart, end: c.at}, strings.TrimSpace(c.before())
	start, end, closed, inQuotes := c.quoted()
	switch {
	case c.docString() >= 0 || isFence(c.line) || uncommented(c.before()) != c.before():
	case strings.HasPrefix(line, "@"):
		return s.tagMenu(c, m)
	case kind != 0 && inQuotes:
		m = menu{start: start, end: end, offers: s.quotedOffers(c, c.line[:start])}
		if !closed {
			m.closing = `"`
		}
	case kind != 0:
		m.offers = phraseOffers(kind, c.line[stepStart:max(wordStart, stepStart)], c.players())
	case wordStart == indentation(c.before()):
		for i, word := range []string{"And ", "Given ", "When ", "Then ", "But ", "Scenario: ", "Scenario Outline: ", "Examples:", "Background:", "Rule: ", "Feature: "} {
			m.offers = append(m.offers, offer{label: strings.TrimSpace(word), plain: word, kind: keywordOfferKind, rank: i})
		}
	}
	return m
}

// quotedOffers lists what can stand in the quotes that end this text.
func (s *server) quotedOffers(c cursor, before string) (offers []offer) {
	switch lead := strings.TrimRight(text.Fold(before), `" `); {
	case asksReason(before):
		for _, reason := range lang.Reasons() {
			offers = append(offers, offer{label: reason.Name, doc: reasonDoc(reason), kind: valueOfferKind})
		}
		return offers
	case strings.HasSuffix(lead, " setup"):
		return c.filesBeside("*.yaml", "*.yml", "*/*.yaml")
	case strings.Contains(lead, " with decks"):
		return c.filesBeside("*.deck", "*/*.deck")
	case strings.HasSuffix(lead, " as") || strings.HasSuffix(lead, " golden"):
		return nil
	}
	pool := s.anyPool(c.document)
	names, tokens := pool.NamesAndFaces(), pool.TokenNames()
	offers = make([]offer, 0, len(names)+len(tokens))
	seen := make(map[string]bool, cap(offers))
	seen[""] = true
	for _, alias := range c.aliases() {
		if !seen[alias] {
			offers, seen[alias] = append(offers, offer{label: alias, detail: "alias", kind: nameOfferKind}), true
		}
	}
	add := func(name, detail string) {
		if !seen[name] {
			o := offer{label: name, detail: detail, kind: cardOfferKind, rank: 2}
			offers, seen[name] = append(offers, o), true
		}
	}
	for _, e := range pool.Written() {
		for _, name := range e.Names() {
			add(name, summary(e))
		}
	}
	for _, name := range names {
		add(name, "")
	}
	for _, name := range tokens {
		add(name, "made by a card")
	}
	add("Filler", "built in")
	return offers
}

func (c cursor) filesBeside(globs ...string) (offers []offer) {
	if c.root == "" {
		return nil
	}
	for _, glob := range globs {
		names, _ := fs.Glob(os.DirFS(filepath.Join(c.root, path.Dir(c.name))), glob) // only a bad pattern is an error
		for _, name := range names {
			offers = append(offers, offer{label: name, kind: protocol.CompletionItemKindFile})
		}
	}
	return offers
}

// tagMenu completes the tag that the menu covers: first its name, and after the colon its value.
func (s *server) tagMenu(c cursor, m menu) menu {
	name, _, valued := strings.Cut(c.line[m.start:c.at], ":")
	if !valued {
		m.offers = []offer{
			{label: "@proves:", doc: "Offers the scenario as proof of a card."},
			{label: "@cr:", doc: "Names a rule that the scenario shows."},
			{label: "@known-bug", doc: "The scenario must fail until its bug is fixed."},
			{label: "@generated", doc: "The scenario was written from a replay, and proves nothing."},
		}
		return m
	}
	switch m.start += len(name) + len(":"); strings.ToLower(name) {
	case "@proves":
		for _, name := range s.anyPool(c.document).Names() {
			m.offers = append(m.offers, offer{label: cards.Key(name), detail: name, kind: cardOfferKind})
		}
	case "@cr":
		m.offers = ruleOffers()
	}
	return m
}

var ruleOffers = sync.OnceValue(func() (offers []offer) {
	lock, err := rules.ShippedLock()
	if err != nil {
		return nil
	}
	for i, number := range lock.Numbers() {
		if strings.Contains(string(number), ".") {
			offers = append(offers, offer{label: string(number), kind: valueOfferKind, rank: i})
		}
	}
	return offers
})
