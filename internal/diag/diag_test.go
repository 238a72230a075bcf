package diag_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/diag"
)

func ExampleNew() {
	fmt.Println(diag.New("red.deck", 2, "unknown card").In("1 Dûl\n4 Dûl’s Mowntain\n").Mark("Mowntain").Note("Check the spelling."))
	// Output:
	// red.deck:2: unknown card
	//   2 | 4 Dûl’s Mowntain
	//     |         ^^^^^^^^
	//   Check the spelling.
}

func TestRendering(t *testing.T) {
	for want, d := range map[string]*diag.Diagnostic{
		"bad":                                 {Message: "bad"},
		"f: bad":                              {File: "f", Message: "bad"},
		"f:3:7: bad":                          {File: "f", Line: 3, Column: 7, Message: "bad"},
		"f:10: bad\n  10 | \tab\n     | \t ^": diag.New("f", 10, "bad").WithSource("\tab\n").Mark("b"),
		"f:1: bad\n  1 | ab\n    |   ^":       diag.New("f", 1, "bad").WithSource("ab").MarkBytes(50, 60),
		"f:1: bad\n  1 | \ufffd[2J\n  a\n  b": diag.New("f", 1, "bad").WithSource("\x1b[2J").Note("a\nb"),
	} {
		if got := d.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongLineIsCutAroundTheMark(t *testing.T) {
	padding := strings.Repeat("x", 50_000)
	lines := strings.Split(diag.New("f", 1, "bad").WithSource(padding+"HERE"+padding).Mark("HERE").Error(), "\n")
	source, carets := []rune(lines[1]), strings.Index(lines[2], "^^^^")
	if len(source) > 220 || string(source[carets:carets+4]) != "HERE" {
		t.Errorf("got %q", lines)
	}
}

func TestList(t *testing.T) {
	var list diag.List
	if list.Append(nil); list.Err() != nil {
		t.Fatal("an empty list is an error")
	}
	list.Add("b", 10, "late")
	list.Append(errors.Join(diag.List{diag.New("b", 9, "early")}, diag.New("a", 1, "%w", fs.ErrClosed), errors.New("plain")))
	list.Sort()
	if got, want := list.Error(), "plain\na:1: file already closed\nb:9: early\nb:10: late"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(list.Err(), fs.ErrClosed) {
		t.Error("the cause is lost")
	}
}
