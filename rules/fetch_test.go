package rules_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/rules"
)

func TestFetch(t *testing.T) {
	const whole = "\ufeff100.1. An owl sits.\r\nGlossary\r\n"
	const link = `<a href="/MagicCompRules 2000.txt"><a href="/MagicCompRules 2002.pdf"><a HREF='../MagicCompRules%202001.txt?v=1&amp;w=2'>`
	for _, c := range []struct{ page, file, wantErr, wantSaved string }{
		{link, whole, "<nil>", whole},
		{link, "100.1. An owl sits.\n100.2. An ow", "is cut off", "old"},
		{link, "<html>Sorry</html>", "no numbered rules", "old"},
		{`<a href="/MagicCompRules.txt">`, whole, "404 Not Found", "old"},
		{`<a href="/robots.txt">`, whole, "has no link", "old"},
		{`<a href="http://localhost:PORT/MagicCompRules 2001.txt">`, whole, "on another site", "old"},
	} {
		site := fstest.MapFS{"MagicCompRules 2001.txt": {Data: []byte(c.file)}}
		server := httptest.NewServer(http.FileServerFS(site))
		port := server.URL[strings.LastIndexByte(server.URL, ':')+1:]
		site["en/rules"] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(c.page, "PORT", port))}
		dir := resources.Dir(t.TempDir())
		if err := atomicfile.WriteFile(dir.Rules(), []byte("old")); err != nil {
			t.Fatal(err)
		}
		_, err := rules.Fetcher{BaseURL: server.URL}.Fetch(t.Context(), dir)
		server.Close()
		if saved, _ := os.ReadFile(dir.Rules()); !strings.Contains(fmt.Sprint(err), c.wantErr) || string(saved) != c.wantSaved {
			t.Errorf("got %v and the file %q, want %s", err, saved, c.wantErr)
		}
	}
}
