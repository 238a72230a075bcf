package rules_test

import (
	"bytes"
	"testing"

	"github.com/manaproof/manaproof/rules"
)

func FuzzParseLock(f *testing.F) {
	shipped, err := rules.ShippedLock()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(bytes.Join(bytes.SplitN(shipped.Bytes(), []byte("\n"), 9)[:8], []byte("\n"))))
	f.Fuzz(func(t *testing.T, content string) {
		lock, err := rules.ParseLock("a.lock", content)
		if err != nil {
			return
		}
		if again, err := rules.ParseLock("b.lock", string(lock.Bytes())); err != nil || !bytes.Equal(again.Bytes(), lock.Bytes()) {
			t.Errorf("%q does not read back as itself: %v", lock.Bytes(), err)
		}
	})
}
