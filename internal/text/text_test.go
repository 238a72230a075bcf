package text_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/internal/text"
)

func TestEverySavedFormDecodesAlike(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		want := rapid.StringOf(rapid.RuneFrom([]rune("ab û’𝔸\n"))).Draw(t, "text")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		typed := strings.ReplaceAll(want, "\n", lineEnd)
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("\ufeff" + typed)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String("\ufeff" + typed)
		for _, saved := range []string{typed, "\ufeff" + typed, little, big} {
			if got, err := text.Decode([]byte(saved)); got != want || err != nil {
				t.Fatalf("Decode(%q) = %q, %v; want %q", saved, got, err, want)
			}
			if got, err := io.ReadAll(text.NewReader(strings.NewReader(saved))); string(got) != typed || err != nil {
				t.Fatalf("NewReader(%q) = %q, %v; want %q", saved, got, err, typed)
			}
		}
	})
}

func TestReadErrors(t *testing.T) {
	files := fstest.MapFS{
		"latin1": {Data: []byte("a\r\nD\xfbl")},
		"wide":   {Data: []byte("a\x00b\x00")},
		"large":  {Data: []byte("123456789")},
		"fits":   {Data: []byte("12345678")},
	}
	for name, want := range map[string]string{
		"latin1":  "latin1:2: byte 0xFB is not UTF-8 text",
		"wide":    "wide:1: byte 0x00 is not UTF-8 text",
		"large":   "large: too large: the limit is 8 bytes",
		"missing": "missing: no such file or folder",
		"fits":    "<nil>",
	} {
		if _, err := text.ReadFS(files, name, 8); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
	if _, err := text.ReadFile(filepath.Join(t.TempDir(), "none"), 8); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", err)
	}
}

func TestFoldAndSlug(t *testing.T) {
	for _, c := range []struct{ in, fold, slug string }{
		{"  Gaea’s\u00a0\tLIEGE ", "gaea's liege", "gaeas-liege"},
		{"Gaea´s Liege", "gaea's liege", "gaeas-liege"},
		{"Lim-Dûl", "lim-dul", "lim-dul"},
		{"Lim‑Du\u0302l\u200b", "lim-dul", "lim-dul"},
		{"Ærie", "aerie", "aerie"},
		{"Circle of Protection: Red", "circle of protection: red", "circle-of-protection-red"},
		{"“Fire // Ice!”", `"fire // ice!"`, "fire-ice"},
	} {
		if fold, slug := text.Fold(c.in), text.Slug(c.in); fold != c.fold || slug != c.slug {
			t.Errorf("%q gives %q and %q, want %q and %q", c.in, fold, slug, c.fold, c.slug)
		}
	}
	if n := testing.AllocsPerRun(10, func() { text.Fold("grizzly bears") }); n != 0 {
		t.Errorf("folding a folded name allocates %v times", n)
	}
}

func TestNearest(t *testing.T) {
	candidates := []string{"Given", "When", "Then", "Grizzly Bears"}
	for word, want := range map[string]string{
		"Gvien": "Given", "grizly bear": "Grizzly Bears", "WHEN": "When", "hen": "Then", "Mountain": "", "x": "", "": "",
	} {
		if got, ok := text.Nearest(word, candidates); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := text.Decode(data); err == nil && (!utf8.ValidString(s) || strings.ContainsAny(s, "\r\x00")) {
			t.Errorf("Decode(%q) = %q", data, s)
		}
	})
}

func ExampleSlug() {
	fmt.Println(text.Slug("Lim-Dûl’s Vault"))
	// Output: lim-duls-vault
}

func ExampleDidYouMean() {
	fmt.Println(text.DidYouMean("Forrest", []string{"Forest", "Island"}))
	// Output: Did you mean "Forest"?
}
