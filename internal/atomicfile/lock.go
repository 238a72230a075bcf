package atomicfile

import (
	"context"
	"os"
	"time"

	"github.com/manaproof/manaproof/internal/text"
)

const lockInterval = 10 * time.Millisecond

// Lock makes a folder if need be, and waits until nobody else holds its lock. Hold it from reading a file to replacing
// it. It leaves nothing on the disk, and ends with the process.
func Lock(ctx context.Context, dir string) (unlock func(), err error) {
	for {
		var held *os.File
		if err = os.MkdirAll(dir, 0o777); err == nil {
			held, err = tryLock(dir)
		}
		if err != nil {
			return nil, text.FileError(dir, err)
		}
		if held != nil {
			return func() { _ = held.Close() }, nil
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(lockInterval):
		}
	}
}
