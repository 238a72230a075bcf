package lsp

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

const (
	featureFile = "features/a.feature"
	cardsFile   = "cards/mine/a.cards"
	heading     = "Feature: F\n  Scenario: S\n"
	ox          = "CARD Moss Ox\nCOST 1G\nTYPE Creature\nSUB Ox\nPT 1/4\nEND\n"
	spell       = "CARD Dart\nCOST R\nTYPE Instant\nSPELL\n  target $victim, creature\n"
	fixture     = heading + "    Given the card:\n      \"\"\"\n      CARD Dart\n      COST R\n      TYPE Instant\n      SPELL\n"
)

func workspace() map[string]string {
	return map[string]string{"cards/mine/ox.cards": ox, cardsFile: "", "features/bad.yaml": "turn: 3\ncolour: red\n"}
}

func fileFor(content string) string {
	if strings.Contains(content, "Feature:") {
		return featureFile
	}
	return cardsFile
}

func TestErrorsUnderlineTheirWords(t *testing.T) {
	e := newEditor(t, true, workspace())
	for _, c := range []struct {
		content, underlined, message string
		severity                     protocol.DiagnosticSeverity
	}{
		{content: heading + `    Then Bob controls "Moss Oks"`, underlined: `"Moss Oks"`, message: `"Moss Ox"`},
		{content: heading + "    Given Bob controls \"Forest\" as \"𝔸é😀\", \"Moss Oks\"\n    Then Bob wins", underlined: `"Moss Oks"`},
		{content: "\ufeffFeature: F\r\n\tScenario: S\r\n\t\tThen\u00a0Bob controls “Moss Oks”\r\n", underlined: `“Moss Oks”`},
		{content: heading + "    Gvien Bob has 3 life\n    Then Bob has 3 life", underlined: "Gvien"},
		{content: "Feature: F\n  @proves:moss-oks\n  Scenario: S\n    Then Bob has 20 life", underlined: "moss-oks"},
		{content: "Feature: F\n  Background:\n    Given Bob controls \"Moss Oks\"\n  Scenario: A\n    Then Bob wins\n  Scenario: B\n    Then Bob wins", underlined: `"Moss Oks"`},
		{content: "Feature: F\n  Scenario Outline: S\n    Then Bob controls <n> \"Forest\", \"Moss Oks\"\n    Examples:\n      | n |\n      | 1 |", underlined: `"Moss Oks"`},
		{content: heading + "    Given the setup \"bad.yaml\"\n    Then Bob wins", underlined: `Given the setup "bad.yaml"`, message: "features/bad.yaml:2"},
		{content: fixture + "        drwa you, 1\n      END\n      \"\"\"\n    Then Bob wins", underlined: "drwa", message: "draw"},
		{content: heading + "    Then Bob has 3 life", underlined: "Then Bob has 3 life", message: "20", severity: protocol.DiagnosticSeverityWarning},
		{content: spell + "  destroi $victim\nEND\n", underlined: "destroi", message: "destroy"},
		{content: ox, underlined: "CARD", message: "defined twice"},
	} {
		e.open(fileFor(c.content), c.content)
		found := e.latest(fileFor(c.content))
		if len(found) != 1 || underlined(c.content, found[0].Range) != c.underlined || !strings.Contains(fmt.Sprint(found[0].Message), c.message) ||
			found[0].Severity != cmp.Or(c.severity, protocol.DiagnosticSeverityError) {
			t.Errorf("%s\nwant one diagnostic on %s that says %q, got %+v", c.content, c.underlined, c.message, found)
		}
	}
}

func TestFeaturesFollowUnsavedCards(t *testing.T) {
	e := newEditor(t, true, workspace())
	count := func(n int) {
		t.Helper()
		e.await(featureFile, func(p *protocol.PublishDiagnosticsParams) bool { return len(p.Diagnostics) == n })
	}
	e.open(featureFile, heading+"    Given Bob controls \"Fern Ox\"\n    Then \"Fern Ox\" is 1/4\n")
	count(1)
	e.open("cards/mine/ox.cards", ox)
	e.edit("cards/mine/ox.cards", protocol.Range{Start: protocol.Position{Character: 5}, End: protocol.Position{Character: 9}}, "Fern")
	count(0)
	e.must(e.DidClose(t.Context(), &protocol.DidCloseTextDocumentParams{TextDocument: e.id("cards/mine/ox.cards")}))
	count(1)
	e.save(cardsFile, strings.Replace(ox, "Moss", "Fern", 1))
	e.must(e.DidSave(t.Context(), &protocol.DidSaveTextDocumentParams{TextDocument: e.id(cardsFile)}))
	count(0)
}

func TestCardsThatWereNeverSavedCount(t *testing.T) {
	e := newEditor(t, true, workspace())
	for i, name := range []string{"cards/mine/new.cards", "cards/fresh/deep/new.cards"} {
		card := fmt.Sprint("Fern Ox ", i)
		e.open(name, strings.Replace(ox, "Moss Ox", card, 1))
		e.open(featureFile, fmt.Sprintf("%s    Given Bob controls %q, \"Moss Ox\"\n    Then %[2]q is 1/4\n", heading, card))
		if found := e.latest(featureFile); len(found) > 0 {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func TestBadMessagesLeaveTheServerRunning(t *testing.T) {
	e := newEditor(t, true, nil)
	e.must(e.conn.Notify(t.Context(), "editor/somethingElse", nil))
	e.must(e.conn.Notify(t.Context(), protocol.MethodTextDocumentDidOpen, []int{1}))
	if _, err := e.conn.Call(t.Context(), "editor/unknown", nil, nil); err == nil {
		t.Error("an unknown request succeeded")
	}
	at := e.open(featureFile, heading+"    Then Bob has 20 life")
	at.Position = protocol.Position{Line: 99, Character: 99}
	if hover, err := e.Hover(t.Context(), &protocol.HoverParams{TextDocumentPositionParams: at}); err != nil || hover == nil {
		t.Errorf("hover past the end: %v, %v", hover, err)
	}
}

// completed returns the cursor's line after each completion, in the order offered.
func (e *editor) completed(content string) (lines []string) {
	at := e.open(fileFor(content), content)
	result, err := e.Completion(e.Context(), &protocol.CompletionParams{TextDocumentPositionParams: at})
	e.must(err)
	items := result.(*protocol.CompletionList).Items
	order := func(item protocol.CompletionItem) string { key, _ := item.SortText.Get(); return key }
	slices.SortFunc(items, func(a, b protocol.CompletionItem) int { return strings.Compare(order(a), order(b)) })
	d := &document{lines: splitLines(strings.Replace(content, "‸", "", 1))}
	for _, item := range items {
		edit := item.TextEdit.(*protocol.TextEdit)
		next := d.edited(0, []protocol.TextDocumentContentChangeEvent{&protocol.TextDocumentContentChangePartial{Range: edit.Range, Text: edit.NewText}})
		lines = append(lines, strings.TrimSpace(next.lines[at.Position.Line]))
	}
	return lines
}

func TestCompletion(t *testing.T) {
	e := newEditor(t, true, workspace())
	for _, c := range []struct{ content, want, not string }{
		{heading + "    Giv‸", "Given", ""},
		{heading + "    When ‸", `When Alice casts "$1"`, "When Alice has ${1:N} life"},
		{heading + "    When Bob passes priority\n    And Carol ca‸", `And Carol casts "$1"`, "And Carol can play \"$1\""},
		{heading + `    When Alice casts "Terror" ‸`, `When Alice casts "Terror" targeting "$1"`, `When Alice casts "Terror" plays "$1"`},
		{heading + `    When Alice casts "Terror" targeting ‸`, `When Alice casts "Terror" targeting Bob`, ""},
		{heading + `    Then Bob cannot cast "Terror" because of ‸`, `Then Bob cannot cast "Terror" because of timing`, ""},
		{heading + `    Given Bob has 2 "Forest", "Terror" in ‸`, `Given Bob has 2 "Forest", "Terror" in graveyard`, ""},
		{heading + `    Given it is Bob's ‸`, `Given it is Bob's declare attackers`, `Given it is Bob's cleanup`},
		{heading + `    Given it is Bob's declare a‸`, `Given it is Bob's declare attackers`, `Given it is Bob's declare upkeep`},
		{heading + `    When the game advances to Bob's end of ‸`, `When the game advances to Bob's end of combat`, ""},
		{heading + `    Then "Moss Ox" has First s‸`, `Then "Moss Ox" has First strike`, ""},
		{heading + `    Then Bob's "Moss Ox" has ‸`, `Then Bob's "Moss Ox" has flying`, ""},
		{heading + `    Given Bob controls "😀", "Mo‸`, `Given Bob controls "😀", "Moss Ox"`, ""},
		{heading + `    Given Bob controls "Grizzly B‸x", "Forest"`, `Given Bob controls "Grizzly Bears", "Forest"`, ""},
		{heading + "    Given Bob controls \"Forest\" as \"tree\"\n    Then \"‸\"", `Then "tree"`, ""},
		{heading + `    Given Bob controls "Ser‸"`, `Given Bob controls "Servo Token"`, ""},
		{heading + `    When Bob answers "‸"`, `When Bob answers "order-triggers"`, `When Bob answers "Terror"`},
		{heading + `    When Bob answers "may" with ‸`, `When Bob answers "may" with yes`, ""},
		{heading + `    Given the setup "‸`, `Given the setup "bad.yaml"`, ""},
		{"Feature: F\n  @fast @‸", "@fast @known-bug", ""},
		{"Feature: F\n  @proves:mo‸", "@proves:moss-ox", ""},
		{"Feature: F\n  @cr:70‸", "@cr:704.5g", ""},
		{fixture + "        dr‸", "draw", "Given"},
		{fixture + "      EN‸", "END", "draw"},
		{"CARD Dart\nTRI‸", "TRIGGERED", "destroy"},
		{"CARD Dart\nTYPE ‸", "TYPE Planeswalker", "TYPE destroy"},
		{"CARD Dart\nSUB Gob‸", "SUB Goblin", ""},
		{"CARD Dart\nKEYWORD fi‸", "KEYWORD first-strike", ""},
		{spell + "  destroy $‸", "destroy $victim", ""},
		{spell + "  destroy $victim, ‸", "destroy $victim, no-regeneration", ""},
	} {
		if lines := e.completed(c.content); !slices.Contains(lines, c.want) || slices.Contains(lines, c.not) {
			t.Errorf("%s\nwant %s and not %s among %q", c.content, c.want, c.not, lines[:min(len(lines), 40)])
		}
	}
}

func TestANameIsFoundInAnyCaseAndWithoutAccents(t *testing.T) {
	e := newEditor(t, true, workspace())
	for typed, want := range map[string]string{"lightning b": "Lightning Bolt", "MOSS ": "Moss Ox", "Lim-Dul’s": "Lim-Dûl's Vault", "Moss": "Moss Ox"} {
		result, err := e.Completion(t.Context(), &protocol.CompletionParams{TextDocumentPositionParams: e.open(featureFile, heading+`    Given Bob controls "`+typed+"‸")})
		e.must(err)
		var kept []string // by an editor that compares the letters exactly
		for _, item := range result.(*protocol.CompletionList).Items {
			if filter, _ := item.FilterText.Get(); strings.HasPrefix(cmp.Or(filter, item.Label), typed) {
				kept = append(kept, item.Label)
			}
		}
		unlike := func(name string) bool { return !strings.HasPrefix(text.Fold(name), text.Fold(typed)) }
		if len(kept) == 0 || kept[0] != want || slices.ContainsFunc(kept, unlike) {
			t.Errorf("%q finds %q", typed, kept)
		}
	}
}

func TestAnAliasIsOfferedOnce(t *testing.T) {
	lines := newEditor(t, true, nil).completed(heading + "    Given Bob controls \"Forest\" as \"a\", \"Forest\" as \"a\", \"Forest\" as \"\"\n    Then \"‸\"")
	if lines[0] != `Then "a"` || lines[1] == lines[0] || slices.Contains(lines, `Then ""`) {
		t.Errorf("got %q", lines[:3])
	}
}

func TestWordsThatFitComeFirst(t *testing.T) {
	e := newEditor(t, true, workspace())
	for _, c := range [][3]string{
		{spell + "  ‸", "tap", "attacking"},
		{spell + "  move $victim, ‸", "move $victim, graveyard", "move $victim, attacking"},
		{spell + "  draw you, count(‸", "draw you, count(tapped", "draw you, count(destroy"},
		{"CARD Ox\nTRIGGERED ‸", "TRIGGERED enters", "TRIGGERED artifact"},
	} {
		if lines := e.completed(c[0]); !slices.Contains(lines, c[1]) || slices.Index(lines, c[1]) > slices.Index(lines, c[2]) {
			t.Errorf("%s\nwant %s before %s", c[0], c[1], c[2])
		}
	}
}

func TestWithoutSnippetsAPhraseStopsAtItsFirstSlot(t *testing.T) {
	lines := newEditor(t, false, nil).completed(heading + "    When Alice ‸")
	if !slices.Contains(lines, `When Alice casts "`) || strings.Contains(strings.Join(lines, ""), "$") {
		t.Errorf("got %q", lines)
	}
}

// Every offer, with its slots filled in, is a step, and so is every offer for each start of one.
func TestOfferedPhrasesParse(t *testing.T) {
	stop := regexp.MustCompile(`\$\{\d+:([^}]*)\}|\$\d+`)
	values := map[string]string{"": "may", "N": "1", "N/N": "1/1", "SEED": "1", "STEP": "upkeep", "ZONE": "hand", "MANA": "{R}", "KIND": "charge", "ANSWER": "yes",
		"OPTIONS": "yes", "KEYWORD": "flying", "QUALITY": "red", "LOSS": "life", "CAUSE": "cost", "Alice": "Alice", "PLAYERS": "Alice and Bob"}
	fill := func(o offer) string {
		return stop.ReplaceAllStringFunc(o.snippet, func(s string) string { return values[stop.FindStringSubmatch(s)[1]] })
	}
	offered, tried := map[string]bool{}, map[string]bool{}
	var try func(kind lang.Kind, typed string)
	try = func(kind lang.Kind, typed string) {
		for _, o := range phraseOffers(kind, typed, lang.DefaultPlayers()) {
			step := strings.Replace(typed+fill(o), `room "may"`, `room "Trapped Entry"`, 1) // only a real room parses
			phrase, ok := lang.PhraseOf(kind, step)
			if !ok {
				t.Errorf("%s %s‸%s is no step", kind, typed, fill(o))
				continue
			}
			offered[phrase.Syntax] = true
			for i := range len(step) {
				if key := kind.String() + step[:i]; typed == "" && step[i] == ' ' && !strings.HasPrefix(step, "Bob") && !tried[key] {
					tried[key] = true
					try(kind, step[:i+1])
				}
			}
			if typed == "" && strings.HasPrefix(step, "Alice") {
				try(kind, step+" ")
			}
		}
	}
	for _, kind := range []lang.Kind{lang.Given, lang.When, lang.Then} {
		try(kind, "")
	}
	for _, phrase := range lang.Phrases() {
		if !offered[phrase.Syntax] && !strings.Contains(phrase.Syntax, "ACTION") {
			t.Errorf("%s is never offered", phrase.Syntax)
		}
	}
}

func TestHover(t *testing.T) {
	e := newEditor(t, true, workspace())
	for _, c := range [][2]string{
		{heading + `    When Alice pl‸ays "Forest" # why`, "Plays a land."},
		{heading + `    Then Carol can‸not play "Forest"`, "P cannot ACTION"},
		{heading + `    Given Alice controls "😀", "moss‸ ox"`, "PT 1/4"},
		{heading + `    When Alice answers "sc‸ry" with nothing`, "Asked for"},
		{"Feature: F\n  @proves:mo‸ss-ox", "cards/mine/ox.cards:1"},
		{heading + "    Examples:\n      | Moss‸ Ox | 2 |", "CARD Moss Ox"},
		{fixture + "        dr‸aw you, 1", "*effect*"},
		{spell + "  dest‸roy $victim", "no-regeneration"},
		{"CARD Ox\nACTIVATED sacri‸fice(this)", "*cost*"},
		{"CARD Ox\nP‸T 1/1", "toughness"},
	} {
		hover, err := e.Hover(t.Context(), &protocol.HoverParams{TextDocumentPositionParams: e.open(fileFor(c[0]), c[0])})
		if err != nil || hover == nil || !strings.Contains(fmt.Sprint(hover.Contents), c[1]) {
			t.Errorf("%s\nwant %q, got %v, %v", c[0], c[1], hover, err)
		}
	}
}

func TestDefinitionOfACard(t *testing.T) {
	e := newEditor(t, true, workspace())
	found, err := e.Definition(t.Context(), &protocol.DefinitionParams{TextDocumentPositionParams: e.open(featureFile, heading+`    Then "Mos‸s Ox" is 1/4`)})
	if places, _ := found.(protocol.LocationSlice); err != nil || len(places) != 1 || places[0].URI != e.id("cards/mine/ox.cards").URI {
		t.Errorf("got %v, %v", found, err)
	}
}

func TestHeaderLinesAreTheLoaders(t *testing.T) {
	for word := range headerLines {
		if err := syntax.Parse("a.cards", "CARD Ox\nTYPE Land\n"+word+"\nEND\n", 1).Err(); err != nil && strings.Contains(err.Error(), "starts no line") {
			t.Error(err)
		}
	}
	if err := syntax.Parse("a.cards", "CARD Ox\nTYPE Land\nRARITY\nEND\n", 1).Err(); !strings.Contains(fmt.Sprint(err), "starts no line") {
		t.Errorf("an unknown line gives %v", err)
	}
}

func TestCodeCannotLeaveItsFence(t *testing.T) {
	if got, want := fenced("a\n````\n[x](y)"), "`````\na\n````\n[x](y)\n`````"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEditsAgreeWithPlainStrings(t *testing.T) {
	letters := rapid.SliceOfN(rapid.SampledFrom([]rune("a é😀\n")), 0, 12)
	testkit.Check(t, func(t *rapid.T) {
		before, cut, after, typed := string(letters.Draw(t, "before")), string(letters.Draw(t, "cut")), string(letters.Draw(t, "after")), string(letters.Draw(t, "typed"))
		d := &document{lines: splitLines(strings.ReplaceAll(before+cut+after, "\n", "\r\n"))}
		change := &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: positionAfter(before), End: positionAfter(before + cut)}, Text: typed}
		if got := d.edited(1, []protocol.TextDocumentContentChangeEvent{change}).content(); got != before+typed+after {
			t.Fatalf("got %q", got)
		}
	})
}

// BenchmarkEdit times a keystroke until its diagnostics arrive.
func BenchmarkEdit(b *testing.B) {
	const scenario = "  Scenario: %d\n    Given Alice controls \"Mountain\"\n    And Alice has \"Lightning Bolt\" in hand\n    And Bob controls \"Moss Ox\"\n" +
		"    When Alice casts \"Lightning Bolt\" targeting \"Moss Ox\"\n    And the stack resolves\n    Then \"Moss Ox\" has 3 damage\n    And Bob has 20 life\n    And the stack is empty\n\n"
	many := func(head, format string, n int) string {
		parts := []string{head}
		for i := range n {
			parts = append(parts, fmt.Sprintf(format, i))
		}
		return strings.Join(parts, "")
	}
	for _, c := range [][2]string{
		{"10 scenarios", many("#\nFeature: F\n", scenario, 10)},
		{"1000 scenarios", many("#\nFeature: F\n", scenario, 1000)},
		{"1000 cards", many("#\n", strings.Replace(spell, "Dart", "Dart %d", 1)+"  destroy $victim\nEND\n", 1000)},
	} {
		b.Run(c[0], func(b *testing.B) {
			e, name, end := newEditor(b, true, workspace()), fileFor(c[1]), protocol.Position{Character: 1}
			e.open(name, c[1])
			if found := e.latest(name); len(found) > 0 {
				b.Fatal(found[0])
			}
			for b.Loop() {
				e.edit(name, protocol.Range{Start: end, End: end}, "x")
				e.latest(name)
			}
		})
	}
}

func ExampleServe() {
	var requests strings.Builder
	for _, message := range []string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`,
		`{"jsonrpc":"2.0","id":2,"method":"shutdown"}`,
		`{"jsonrpc":"2.0","method":"exit"}`,
	} {
		fmt.Fprintf(&requests, "Content-Length: %d\r\n\r\n%s", len(message), message)
	}
	var replies strings.Builder
	if err := Serve(context.Background(), strings.NewReader(requests.String()), &replies, Options{Version: "v1"}); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	bodies := strings.Split(replies.String(), "\r\n\r\n")
	fmt.Println(bodies[len(bodies)-1])
	// Output: {"jsonrpc":"2.0","id":2,"result":null}
}

func TestPlayersAreOfferedAsTheScenarioNamesThem(t *testing.T) {
	lines := []string{"Scenario: One", "Given the players are Xena, Yves and Zoe", "When ", "Scenario: Two", "When "}
	for row, want := range map[int]string{2: "Zoe concedes", 4: "Bob concedes"} {
		offers := phraseOffers(lang.When, "", cursor{document: &document{lines: lines}, row: row}.players())
		if !slices.ContainsFunc(offers, func(o offer) bool { return o.label == want }) {
			t.Errorf("line %d: %q is not offered", row+1, want)
		}
	}
}
