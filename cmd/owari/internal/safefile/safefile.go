// Package safefile writes files whole or not at all: a failure leaves the old ones
// as they were.
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A File is a name, and all that is to stand under it.
type File struct {
	Name string
	Data []byte
	// IsDefaultName says that the user did not type the name. The file then replaces only one that is [Marked].
	IsDefaultName bool
}

// Check finds out early whether f could be written. It needs no data yet.
func Check(f File) error {
	s, err := stage(f)
	s.discard()
	return err
}

// Write puts the files in place, once all of them are safely on the disk.
func Write(files ...File) error {
	var devices, regular []staged
	for _, f := range files {
		s, err := stage(f)
		if err != nil {
			return err
		}
		defer s.discard()
		if s.temporary == "" {
			devices = append(devices, s)
		} else {
			regular = append(regular, s)
		}
	}
	// A device or a pipe can still fail, and a rename hardly can, so those go first.
	for _, s := range devices {
		if err := os.WriteFile(s.Name, s.Data, 0o666); err != nil {
			return cannotWrite(s.Name, err)
		}
	}
	for _, s := range regular {
		if err := os.Rename(s.temporary, s.target); err != nil {
			return cannotWrite(s.Name, err)
		}
	}
	return nil
}

// WriteNew writes to f.Name, or if that is taken to name-2.ext, name-3.ext and so
// on. It returns the name that it took.
func WriteNew(f File) (string, error) {
	ending := filepath.Ext(f.Name)
	for stem, n := strings.TrimSuffix(f.Name, ending), 2; ; n++ {
		claim, err := os.OpenFile(f.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			f.Name = fmt.Sprintf("%s-%d%s", stem, n, ending)
			continue
		}
		if err != nil {
			return "", cannotWrite(f.Name, err)
		}
		if err := errors.Join(claim.Close(), Write(f)); err != nil {
			return "", errors.Join(err, os.Remove(f.Name))
		}
		return f.Name, nil
	}
}

// A staged file waits under a temporary name beside its target. A device or a pipe
// cannot be replaced, so it has no temporary and is written directly.
type staged struct {
	File
	target, temporary string
}

// ErrFolder is in the error for a name that is a folder's.
var ErrFolder = errors.New("it is a folder")

func stage(f File) (staged, error) {
	s := staged{File: f, target: f.Name}
	old, err := os.Stat(f.Name)
	switch {
	case err != nil: // a new file; any other trouble shows when the temporary is made
	case old.IsDir():
		return s, cannotWrite(f.Name, ErrFolder)
	case !old.Mode().IsRegular():
		return s, nil
	case f.IsDefaultName && !holdsMark(f.Name):
		return s, cannotWrite(f.Name, ErrUnmarked)
	case old.Mode().Perm()&0o222 == 0:
		return s, cannotWrite(f.Name, fs.ErrPermission)
	default:
		s.target, err = filepath.EvalSymlinks(f.Name)
		if err != nil {
			return s, cannotWrite(f.Name, err)
		}
	}

	s.temporary = filepath.Join(filepath.Dir(s.target), ".owari-"+rand.Text())
	out, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return s, cannotWrite(f.Name, err)
	}
	if old != nil {
		_ = out.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	_, err = out.Write(f.Data)
	if err := cmp.Or(err, out.Sync(), out.Close()); err != nil {
		s.discard()
		return s, cannotWrite(f.Name, err)
	}
	return s, nil
}

func (s staged) discard() {
	if s.temporary != "" {
		_ = os.Remove(s.temporary) // it is gone already if it was renamed
	}
}

// cannotWrite names the file that the user asked for, and not the temporary one.
func cannotWrite(name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

// Append adds to the end of a file in one write, and makes the file if need be. If only a
// part fits on the disk, that is taken back.
func Append(f File) error {
	out, err := os.OpenFile(f.Name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return cannotWrite(f.Name, err)
	}
	written, err := out.Write(f.Data)
	if info, statErr := out.Stat(); err != nil && statErr == nil {
		err = cmp.Or(out.Truncate(info.Size()-int64(written)), err)
	}
	if err := cmp.Or(err, out.Sync(), out.Close()); err != nil {
		return cannotWrite(f.Name, err)
	}
	return nil
}
