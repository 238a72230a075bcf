package lsp

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

func (s *server) Hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	d := s.document(params.TextDocument.URI)
	if d == nil {
		return nil, nil
	}
	c := d.cursor(params.Position)
	doc, start, end := s.explain(ctx, c)
	if doc == "" {
		return nil, nil
	}
	return &protocol.Hover{Contents: markdown(doc), Range: new(d.span(c.row, start, end))}, nil
}

// Definition leads from a card's name to its block, if that is in the workspace.
func (s *server) Definition(_ context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	if d := s.document(params.TextDocument.URI); d != nil {
		if e, _, _ := s.cardAt(d.cursor(params.Position)); e != nil && !e.Set.Builtin {
			at := protocol.Position{Line: uint32(e.Line - 1)}
			return protocol.LocationSlice{{URI: uri.File(filepath.Join(d.root, e.File)), Range: protocol.Range{Start: at, End: at}}}, nil
		}
	}
	return protocol.LocationSlice{}, nil
}

// explain returns Markdown about what the cursor is on, or "", and the bytes of the line that it is about.
func (s *server) explain(ctx context.Context, c cursor) (doc string, start, end int) {
	if e, start, end := s.cardNamed(c); e != nil {
		return s.cardDoc(ctx, c.document, e), start, end
	}
	if _, ok := c.inCards(); ok {
		return explainNode(c)
	}
	if start, end, _, ok := c.quoted(); ok && asksReason(c.line[:start]) {
		reasons := lang.Reasons()
		if i := slices.IndexFunc(reasons, func(r lang.ReasonDoc) bool { return r.Name == text.Fold(c.line[start:end]) }); i >= 0 {
			return reasonDoc(reasons[i]), start, end
		}
	}
	if e, start, end := s.cardAt(c); e != nil {
		return s.cardDoc(ctx, c.document, e), start, end
	}
	kind, _ := c.step()
	_, start = keywordOf(c.line)
	if kind == 0 || c.docString() >= 0 {
		return "", 0, 0
	}
	step := strings.TrimSpace(uncommented(c.line[start:]))
	phrase, ok := lang.PhraseOf(kind, step, c.players()...)
	if !ok {
		// A setup may have renamed the player whom the step starts with.
		player, _, _ := strings.Cut(text.Plain(step), " ")
		if phrase, ok = lang.PhraseOf(kind, step, strings.TrimSuffix(player, "'s")); !ok {
			return "", 0, 0
		}
	}
	return phraseDoc(phrase, kind), start, start + len(step)
}

func phraseDoc(p *lang.Phrase, kind lang.Kind) string {
	doc := fenced(strings.Join(p.Forms(), "\n")) + "\n" + p.Doc + "\n\nFor example:\n" + fenced(p.Example)
	if slices.Contains(p.Kinds, kind) {
		return doc
	}
	// The step is an action under Then, so it is one that a player can or cannot take.
	table := lang.Phrases()
	trial := table[slices.IndexFunc(table, func(row lang.Phrase) bool { return strings.Contains(row.Syntax, "ACTION") })]
	return fenced(strings.Join(trial.Forms(), "\n")) + "\n" + trial.Doc + "\n\n" + doc
}

// cardAt returns the card whose quoted name, @proves: tag or table cell the cursor is on, or nil.
func (s *server) cardAt(c cursor) (e *cards.Entry, start, end int) {
	start, end, _, ok := c.quoted()
	if !ok && strings.HasPrefix(strings.TrimSpace(c.line), "|") {
		start, end = c.word(func(r rune) bool { return r != '|' })
	} else if !ok {
		const tag = "@proves:"
		if start, end = c.word(notSpace); end-start < len(tag) || !strings.EqualFold(c.line[start:start+len(tag)], tag) {
			return nil, 0, 0
		}
		start += len(tag)
	}
	e, _ = s.anyPool(c.document).Find(c.line[start:end])
	return e, start, end
}

// cardNamed returns the card whose name the cursor is on, in the CARD line of a .cards file, or nil.
func (s *server) cardNamed(c cursor) (e *cards.Entry, start, end int) {
	keyword, name, _ := strings.Cut(c.line, " ")
	if start = len(keyword) + 1 + indentation(name); c.language != cardsLanguage || firstWord(keyword) != "CARD" || c.at < start {
		return nil, 0, 0
	}
	name = strings.TrimSpace(uncommented(name))
	e, _ = s.anyPool(c.document).Find(name)
	return e, start, start + len(name)
}

func explainNode(c cursor) (doc string, start, end int) {
	start, end = c.word(inCardWord)
	word := c.line[start:end]
	switch margin, _ := c.inCards(); {
	case strings.Contains(c.before(), "#"), slices.Contains([]string{"CARD", "FACE", "ORACLE"}, firstWord(c.line[:start])):
		return "", 0, 0
	case start <= margin && headerLines[strings.ToUpper(word)] != "":
		return headerLines[strings.ToUpper(word)], start, end
	}
	owners, wanted := c.place(start)
	labels := strings.HasPrefix(c.line[end:], ":")
	if doc = nodeDoc(strings.ToLower(word), wanted); (doc == "" || labels) && len(owners) > 0 && word != "" {
		// A parameter, a flag or a value is explained by the node that takes it.
		doc = nodeDoc(def.Specs[owners[0]].Name, 0)
	}
	return doc, start, end
}

func reasonDoc(r lang.ReasonDoc) string {
	return fmt.Sprintf("**Asked for:** %s\n\n**Answer:** %s", r.AskedFor, r.Answer)
}

// summary is a card's cost and types.
func summary(e *cards.Entry) string {
	if e.Card == nil {
		return "doesn't load"
	}
	face := &e.Card.Faces[0]
	return strings.TrimSpace(face.Cost.String() + " " + syntax.TypesText(face))
}

func markdown(doc string) *protocol.MarkupContent {
	return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: doc}
}

// fenced makes a code block that nothing in the text can end.
func fenced(code string) string {
	longest, run := 2, 0
	for _, r := range code {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	fence := strings.Repeat("`", longest+1)
	return fence + "\n" + strings.TrimRight(code, "\n") + "\n" + fence
}
