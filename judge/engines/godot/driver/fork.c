// Lets the driver fork Godot, so that each case plays in a copy of a process that no case has touched.
//
// Godot loads this as a GDExtension whose entry does the work and then declines, so nothing stays registered.
// The order, and afterwards the answer, are in the environment: see forks.gd.

#define _GNU_SOURCE
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define VARIABLE "PLAYPROOF_FORK"
#define MAX_KEPT 256
#define MAX_THREADS 32
#define PARK (SIGRTMIN + 7)

// How a copy ends when nothing is wrong. Any other end takes the whole sandbox with it.
enum { LOST = 1, NEXT = 75, UNLOAD = 76, REFUSE = 77 };

// What a fork shares with its parent, and so could leave changed for the next one.
struct census {
  uint64_t files;
  int processes, descriptors;
};

// A fork copies one thread. So the engine's others first stop where they are, and each copy starts them again there.
struct parked {
  jmp_buf place;
  void *thread_pointer;
  _Alignas(16) char stack[4096];
};

static int depth, threads;
static struct parked *parked[MAX_THREADS];
static atomic_int parking, stopped;
static struct census first;
static uint64_t fingerprint, kept[MAX_KEPT];
static int kept_count;

static uint64_t mix(uint64_t hash, uint64_t value) { return (hash ^ value) * 0x100000001b3; }

static uint64_t identity(const char *path, const struct stat *file) {
  uint64_t hash = mix(file->st_ino, file->st_mode);
  while (*path) hash = mix(hash, *path++);
  return S_ISDIR(file->st_mode) ? hash : mix(mix(hash, file->st_ctim.tv_sec), file->st_ctim.tv_nsec);
}

static int keep(const char *path, const struct stat *file, int kind, struct FTW *place) {
  if (kept_count < MAX_KEPT) kept[kept_count++] = identity(path, file);
  return 0;
}

static int sweep(const char *path, const struct stat *file, int kind, struct FTW *place) {
  for (int index = 0; index < kept_count; index++)
    if (kept[index] == identity(path, file)) return 0;
  return remove(path);
}

static int add_up(const char *path, const struct stat *file, int kind, struct FTW *place) {
  fingerprint += identity(path, file);
  return 0;
}

// Visits all that a sandbox lets a game write, and nothing that is mounted within it.
static int walk(int (*visit)(const char *, const struct stat *, int, struct FTW *)) {
  int flags = FTW_PHYS | FTW_MOUNT | FTW_DEPTH;
  return nftw("/tmp", visit, 16, flags) || nftw("/dev/shm", visit, 16, flags);
}

static int each_number(const char *path, void (*visit)(int)) {
  DIR *folder = opendir(path);
  if (!folder) _exit(LOST);
  int count = 0;
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (!isdigit(entry->d_name[0])) continue;
    if (visit) visit(atoi(entry->d_name));
    count++;
  }
  closedir(folder);
  return count;
}

static struct census take_census(void) {
  fingerprint = 0;
  uint64_t files = walk(add_up) ? 0 : fingerprint;
  return (struct census){files, each_number("/proc", NULL) - depth, each_number("/proc/self/fd", NULL)};
}

static int is_as_at_first(void) {
  struct census now = take_census();
  return now.files && now.files == first.files && now.processes == first.processes &&
         now.descriptors == first.descriptors;
}

static void park(int number) {
  struct parked self = {.thread_pointer = __builtin_thread_pointer()};
  if (_setjmp(self.place)) return;
  parked[parking++] = &self;
  syscall(SYS_set_tid_address, NULL);  // Or the kernel would tell the C library that the thread has ended.
  stopped++;
  syscall(SYS_exit, 0);
}

static void ask_to_park(int thread) {
  if (thread != getpid()) syscall(SYS_tgkill, getpid(), thread, PARK);
}

static void park_threads(void) {
  parking = stopped = 0;
  sigaction(PARK, &(struct sigaction){.sa_handler = park, .sa_flags = SA_RESTART}, NULL);
  each_number("/proc/self/task", ask_to_park);
  while (stopped < threads) usleep(20);
}

static int resume(void *self) { _longjmp(((struct parked *)self)->place, 1); }

static void resume_threads(void) {
  int flags = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS;
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);  // Each thread gets its own mask back as it leaves `park`.
  for (int index = 0; index < threads; index++) {
    struct parked *self = parked[index];
    if (clone(resume, self->stack + sizeof self->stack, flags, self, NULL, self->thread_pointer) < 0) _exit(LOST);
  }
  sigprocmask(SIG_SETMASK, &before, NULL);
}

static int can_fork(void) {
  int others = each_number("/proc/self/task", NULL) - 1;
  if (depth == 0) {
    threads = others;
    walk(keep);
    first = take_census();
  }
  return others == threads && threads <= MAX_THREADS && is_as_at_first();
}

// Returns in each copy, one after another, and in this process if a copy refuses.
static void serve(void) {
  for (;;) {
    // Not fork(), which gives the thread a new id: the copy must still own the lock that holds the mixer still.
    long copy = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
    if (copy == 0) {
      depth++;
      return;
    }
    int status = 0;
    while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) continue;
    int end = WIFEXITED(status) ? WEXITSTATUS(status) : LOST;
    if (end == UNLOAD && depth > 0) _exit(UNLOAD);
    if (end < NEXT || end > REFUSE || walk(sweep) || !is_as_at_first()) _exit(LOST);
    if (end == REFUSE) return;
  }
}

static int is_order(const char *name) { return strcmp(getenv(VARIABLE) ?: "", name) == 0; }

uint8_t playproof_fork(void) {
  if (is_order("next")) _exit(NEXT);
  if (is_order("unload")) _exit(UNLOAD);
  if (is_order("refuse")) _exit(REFUSE);
  if (is_order("serve") && can_fork()) {
    park_threads();
    serve();
    resume_threads();
  }
  setenv(VARIABLE, (char[]){'0' + depth, 0}, 1);
  return 0;
}
