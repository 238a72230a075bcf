package oracle_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/internal/resources"
)

const (
	owl    = `{"object":"card","name":"Tin Öwl","layout":"normal","set":"aaa","collector_number":"1","mana_cost":"{1}{U}","type_line":"Artifact Creature — Bird","oracle_text":"−2: Hoot.","power":"1+*","toughness":"2","loyalty":"3","color_indicator":["U"]}`
	split  = `{"name":"Up // Down","layout":"split","set":"aaa","collector_number":"2","card_faces":[{"name":"Up","mana_cost":"{W}","type_line":"Instant","oracle_text":"Rise."},{"name":"Down","mana_cost":"{B}","type_line":"Sorcery","oracle_text":"Sink."}]}`
	token  = `{"name":"Tin Öwl","layout":"token","type_line":"Token"}`
	setDoc = `{"meta":{},"data":{"cards":[
		{"name":"Tin Öwl","layout":"normal","setCode":"AAA","number":"1","manaCost":"{1}{U}","type":"Artifact Creature — Bird","text":"[−2]: Hoot.","power":"1+*","toughness":"2","loyalty":"3","colorIndicator":["U"]},
		{"name":"A-Tin Öwl","type":"Artifact","isRebalanced":true},
		{"name":"Up // Down","faceName":"Down","side":"b","layout":"split","setCode":"AAA","number":"2","manaCost":"{B}","type":"Sorcery","text":"Sink."},
		{"name":"Up // Down","faceName":"Up","side":"a","layout":"split","setCode":"AAA","number":"2","manaCost":"{W}","type":"Instant","text":"Rise."},
		{"name":"Tin Öwl","number":"9","type":"Artifact"}]}}`
)

func packed(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(s))
	_ = w.Close()
	return b.String()
}

func ExampleRead() {
	extract, _ := oracle.Read("aaa.json", strings.NewReader("["+owl+","+split+"]"))
	card, _ := extract.Lookup("down")
	fmt.Println(card.Name, card.Faces[1].Cost)
	// Output: Up // Down {B}
}

func ExampleCompare() {
	block := oracle.Header{Name: "Tin Owl", Cost: "{U}{1}", TypeLine: "Creature Artifact - Bird", Power: "2"}
	printed := oracle.Header{Name: "Tin Owl", Cost: "{1}{U}", TypeLine: "Artifact Creature — Bird", Power: "1"}
	fmt.Println(oracle.Compare([]oracle.Header{block}, []oracle.Header{printed}))
	// Output: [Tin Owl: power is "2", but Oracle has "1"]
}

func TestEveryFormatGivesTheSameCards(t *testing.T) {
	want := []oracle.Card{
		{Name: "Tin Öwl", Layout: "normal", Set: "aaa", Number: "1", Faces: []oracle.Face{{
			Header: oracle.Header{Name: "Tin Öwl", Cost: "{1}{U}", TypeLine: "Artifact Creature — Bird", Power: "1+*", Toughness: "2", Loyalty: "3", Indicator: "U"},
			Text:   "−2: Hoot.",
		}}},
		{Name: "Up // Down", Layout: "split", Set: "aaa", Number: "2", Faces: []oracle.Face{
			{Header: oracle.Header{Name: "Up", Cost: "{W}", TypeLine: "Instant"}, Text: "Rise."},
			{Header: oracle.Header{Name: "Down", Cost: "{B}", TypeLine: "Sorcery"}, Text: "Sink."},
		}},
	}
	for format, content := range map[string]string{
		"array":   "\ufeff\r\n[" + token + "," + owl + "," + split + "," + owl + "]\r\n",
		"list":    `{"object":"list","data": [` + owl + "," + split + "]}",
		"pages":   `{"object":"list","has_more":true,"data":[` + owl + `]}{"object":"list","data":[` + split + "]}",
		"lines":   owl + "\n" + split,
		"mtgjson": setDoc,
	} {
		for _, saved := range []string{content, packed(content)} {
			e, err := oracle.Read("f", strings.NewReader(saved))
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			if diff := cmp.Diff(want, e.Cards); diff != "" || e.Partial {
				t.Errorf("%s: partial %v\n%s", format, e.Partial, diff)
			}
		}
	}
	if e, err := oracle.Read("f", strings.NewReader(`{"has_more":true,"data":[`+owl+"]}")); err != nil || !e.Partial {
		t.Errorf("one page of several is not partial: %v", err)
	}
}

func TestFaults(t *testing.T) {
	for content, want := range map[string]string{
		"":                                     "f: the extract holds no cards",
		"[]":                                   "f: the extract holds no cards",
		"[\n" + owl:                            "f:2: the JSON is cut off",
		owl + "\n[\n" + owl + ",\n]":           "f:4: not valid JSON",
		"<html>":                               "f:1: not valid JSON",
		`[{"name":"A","comment":"a ruling"}]`:  `f: entry 1 ("A") is no card`,
		`[{"name":"A","power":2}]`:             `f: unexpected number in the field "power"`,
		`{"object":"error","details":"Gone."}`: "f: this is an error from Scryfall: Gone.",
		packed(owl)[:40]:                       "f: unexpected EOF",
	} {
		if _, err := oracle.Read("f", strings.NewReader(content)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
	if _, err := oracle.Open(resources.Dir(t.TempDir()), "aaa"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", err)
	}
}

func TestEachFieldIsComparedAndDigested(t *testing.T) {
	printed := oracle.Header{Name: "Tin Owl", Cost: "{1}{U}", TypeLine: "Creature — Bird", Power: "1", Toughness: "2"}
	for field, edit := range map[oracle.Field]func(*oracle.Header){
		oracle.FieldName:      func(h *oracle.Header) { h.Name = "Tin Owls" },
		oracle.FieldCost:      func(h *oracle.Header) { h.Cost += "{U}" },
		oracle.FieldTypeLine:  func(h *oracle.Header) { h.TypeLine = "Bird — Creature" },
		oracle.FieldPower:     func(h *oracle.Header) { h.Power = "1+*" },
		oracle.FieldToughness: func(h *oracle.Header) { h.Toughness = "" },
		oracle.FieldLoyalty:   func(h *oracle.Header) { h.Loyalty = "0" },
		oracle.FieldIndicator: func(h *oracle.Header) { h.Indicator = "U" },
	} {
		block := printed
		edit(&block)
		got := oracle.Compare([]oracle.Header{printed, block}, []oracle.Header{printed, printed})
		if len(got) != 1 || got[0].Field != field || got[0].Face != 1 || oracle.Digest(block) == oracle.Digest(printed) {
			t.Errorf("%s: got %v", field, got)
		}
	}
	if got := oracle.Compare(nil, []oracle.Header{printed}); len(got) != 1 || got[0].Field != oracle.FieldFaces {
		t.Errorf("a missing face gives %v", got)
	}
}

func TestReminderText(t *testing.T) {
	for in, want := range map[string]string{
		"Hooting (It hoots (loudly).)\nSing.": "Hooting\nSing.",
		"(Only a reminder.)\nSing.":           "Sing.",
		"Get two (of them), then sing.":       "Get two, then sing.",
		"Sing (or dance.":                     "Sing (or dance.",
	} {
		if got := oracle.WithoutReminders(in); got != want || oracle.TextHash(in) != oracle.TextHash(want) {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
	if h := oracle.TextHash("A.\nB."); h == oracle.TextHash("A. B.") || h == oracle.TextHash("A.", "B.") || h == oracle.TextHash("A.\nC.") {
		t.Error("different texts share a hash")
	}
}

// Card files record these hashes, so a change to either would retract every card.
func TestHashesAreStable(t *testing.T) {
	if got := oracle.TextHash("−2: Hoot. (Loudly.)"); got != "3a6d9741c126" {
		t.Errorf("TextHash = %s", got)
	}
	if got := oracle.Digest(oracle.Header{Name: "Tin Owl", Cost: "{1}{U}", TypeLine: "Creature — Bird", Power: "1", Toughness: "2"}); got != "e931dc79b5d7" {
		t.Errorf("Digest = %s", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(setDoc)
	f.Add("[" + owl + "," + split + "]")
	f.Fuzz(func(t *testing.T, content string) {
		e, err := oracle.Read("f", strings.NewReader(content))
		if err != nil {
			return
		}
		for _, name := range e.Names() {
			if card, ok := e.Lookup(name); !ok || len(card.Faces) == 0 || len(card.TextHash()) != 12 {
				t.Errorf("%q is listed but not whole", name)
			}
		}
	})
}

func resource(tb testing.TB, name string) *oracle.Extract {
	tb.Helper()
	dir := os.Getenv(resources.Variable)
	e, err := oracle.ReadFile(filepath.Join(dir, name))
	if dir == "" || errors.Is(err, fs.ErrNotExist) {
		tb.Skip("the resources lack", name)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func TestRealMTGJSONAgreesWithScryfall(t *testing.T) {
	mtgjson := resource(t, "samples/mtgjson-KLD.json")
	for _, want := range resource(t, "cards/kld-oracle.json").Cards {
		got, ok := mtgjson.Lookup(want.Name)
		if !ok || oracle.Digest(got.Headers()...) != oracle.Digest(want.Headers()...) || got.TextHash() != want.TextHash() {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestRealScryfallList(t *testing.T) {
	// Its hundred printings have 85 names.
	if n := len(resource(t, "samples/scryfall-list-atq.json").Cards); n != 85 {
		t.Errorf("got %d cards", n)
	}
}

func BenchmarkReadAllCards(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(len(resource(b, "cards/all-oracle.json.gz").Cards)), "cards")
	}
}
