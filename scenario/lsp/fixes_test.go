package lsp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.lsp.dev/protocol"
)

// actions returns, by title, the text that each action at a place would leave.
func (e *editor) actions(content string, at protocol.Range) map[string]string {
	id := e.id(fileFor(content))
	// The library's own client leaves the strings of this list in a buffer that the next message overwrites.
	var reply json.RawMessage
	_, err := e.conn.Call(e.Context(), protocol.MethodTextDocumentCodeAction, &protocol.CodeActionParams{TextDocument: id, Range: at}, &reply)
	e.must(err)
	var offered []protocol.CodeAction
	e.must(protocol.Unmarshal(reply, &offered))
	results := map[string]string{}
	for _, action := range offered {
		if action.Edit == nil { // the editor asks for that later
			continue
		}
		var changes []protocol.TextDocumentContentChangeEvent
		for _, edit := range slices.Backward(action.Edit.Changes[id.URI]) {
			changes = append(changes, &protocol.TextDocumentContentChangePartial{Range: edit.Range, Text: edit.NewText})
		}
		results[action.Title] = (&document{lines: splitLines(strings.Replace(content, "‸", "", 1))}).edited(0, changes).content()
	}
	return results
}

func TestEachQuickFixMakesItsScenarioPass(t *testing.T) {
	const (
		bolt = "Given Alice controls \"Mountain\"\nAnd Alice has \"Lightning Bolt\" in hand\n"
		cast = "When Alice casts \"Lightning Bolt\" targeting Bob\n"
		star = bolt + "And Alice controls \"Iron Star\", \"Sol Ring\"\n" + cast + "And the stack resolves\n"
		bear = "Given Alice controls \"Grizzly Bears\"\nWhen Alice attacks with \"Grizzly Bears\"\n"
	)
	e := newEditor(t, true, workspace())
	for steps, want := range map[string][]string{
		bolt + cast + "Then Alice has 20 life":                                                                                  {"Add: Then the stack is Alice's \"Lightning Bolt\"", "Add: When the stack resolves"},
		bolt + cast + "Then the position is:\n\"\"\"\nturn: 3\n\"\"\"\n\n# the end":                                             {"Add: Then the stack is Alice's \"Lightning Bolt\"", "Add: When the stack resolves"},
		bolt + "And Bob has 3 life\n" + cast + "And the stack resolves\nThen Alice has 20 life\n":                               {"Add: Then Bob loses by life"},
		bear + "Then Alice has 20 life":                                                                                         {"Add: Then it is Alice's declare attackers step", "Add: When combat ends"},
		star + "Then Alice controls \"Iron Star\"":                                                                              {"Add: Then Alice is asked \"may\"", "Add: When Alice answers \"may\" with yes"},
		bolt + cast + "And the stack resolves\nAnd the stack resolves # again\nAnd Alice passes priority\nThen Bob has 17 life": {"Write instead: Then the stack is empty"},
		"Given Alice has \"Grizzly Bears\" in hand\nThen Alice cannot cast \"Grizzly Bears\" # why":                             {"Write instead: Then Alice cannot cast \"Grizzly Bears\" because of cost"},
		bolt + cast + "And Bob passes priority\nThen the stack is empty\nAnd Bob has 3 life":                                    nil,
	} {
		content := heading + "\t" + strings.ReplaceAll(steps, "\n", "\r\n\t")
		e.open(featureFile, content)
		found := e.latest(featureFile)
		if len(found) != 1 {
			t.Fatalf("%s\nhas the faults %+v", content, found)
		}
		if elsewhere := e.actions(content, protocol.Range{}); len(elsewhere) > 0 {
			t.Errorf("%s\nhas fixes on its first line", content)
		}
		var titles []string
		for title, fixed := range e.actions(content, found[0].Range) {
			titles = append(titles, title)
			if e.open(featureFile, fixed); len(e.latest(featureFile)) > 0 || strings.Count(fixed, "#") != strings.Count(content, "#") {
				t.Errorf("%s leaves a fault, or loses a comment:\n%s", title, fixed)
			}
		}
		if slices.Sort(titles); !slices.Equal(want, titles) {
			t.Errorf("%s\n%s: %s", content, found[0].Message, cmp.Diff(want, titles))
		}
	}
}

// extract is an Oracle extract with one invented card, where newEditor's server looks for it.
func extract() map[string]string {
	files := workspace()
	files["cards/all-oracle.json"] = `[{"object":"card","name":"Fern Rite","layout":"normal","set":"abc","mana_cost":"{G}","type_line":"Sorcery","oracle_text":"You gain 3 life."}]`
	return files
}

func TestCompileFromItsText(t *testing.T) {
	const (
		header = "CARD Dart\nCOST R\nTYPE Instant\nORACLE Draw a card.\n"
		drawn  = "SPELL\n  draw you, 1\nEND"
	)
	e := newEditor(t, true, extract())
	indented := func(block string) string {
		return heading + "    Given the card:\n      \"\"\"\n      " + strings.ReplaceAll(block, "\n", "\n      ") + "\n      \"\"\"\n"
	}
	for content, want := range map[string]string{
		ox + header + "‸END\n":                                 ox + header + drawn + "\n",
		indented(header + "‸END"):                              indented(header + drawn),
		"‸" + header + "SPELL\n  draw you, 2 # two?\nEND":      strings.Replace(header, "\n", "\n# two?\n", 1) + drawn,
		"‸" + header + drawn:                                   "",
		header + "END\n‸\n" + ox:                               "",
		"‸" + header:                                           "",
		"‸CARD Dart\nTYPE Instant\nORACLE Juggle a card.\nEND": "",
	} {
		at := e.open(fileFor(content), content).Position
		if got := e.actions(content, protocol.Range{Start: at, End: at})["Compile from its text"]; got != want {
			t.Errorf("%s\n%s", content, cmp.Diff(want, got))
		}
	}
	const printed = "CARD Fern Rite\nEND"
	e.open(cardsFile, printed)
	if got := e.actions(printed, protocol.Range{})["Compile from its text"]; !strings.Contains(got, "TYPE Sorcery\nORACLE-HASH") || !strings.Contains(got, "gain-life you, 3") {
		t.Errorf("the printed card compiles to:\n%s", got)
	}
}

func TestHoverGivesPrintedTextAndState(t *testing.T) {
	files := extract()
	files["cards/mine/rite.cards"] = "CARD Fern Rite\nCOST G\nTYPE Sorcery\nSPELL\n  gain-life you, 3\nEND\n"
	e := newEditor(t, true, files)
	for content, want := range map[string][]string{
		heading + `    Given Bob has "Fern‸ Rite" in hand`:  {"Fern Rite {G}\nSorcery\nYou gain 3 life.", "State: UNTESTED", "gain-life you, 3"},
		heading + `    Given Bob controls "Grizzly‸ Bears"`: {"State: live", "PT 2/2"},
		"CARD Fern‸ Ox\nTYPE Land\nEND":                     {"State: UNTESTED\nFern Ox is not live"},
	} {
		hover, err := e.Hover(t.Context(), &protocol.HoverParams{TextDocumentPositionParams: e.open(fileFor(content), content)})
		e.must(err)
		for _, part := range want {
			if hover == nil || !strings.Contains(fmt.Sprint(hover.Contents), part) {
				t.Errorf("%s\nwant %q, got %+v", content, part, hover)
			}
		}
	}
}
