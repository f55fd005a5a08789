/* Says a group of blocks again as a routine.
 *
 * The core's registers stay where they are, and every result is stored at once. So a routine can
 * leave before any step, and does so for whatever is unusual: the interpreter goes on from there.
 */
#include "emulator/translator/phrases.h"
#include "emulator/xtensa/meanings.h"
#include "emulator/xtensa/windows.h"

typedef struct {
  xtensa *cpu;
  routine *out;
  const uint32_t *blocks;
  int block_count; /* the label after theirs is the way out */
  uint32_t index;  /* of the present step */
  const xtensa_step *step;
  routine_value known[XTENSA_WINDOW]; /* a number or a copy that each register equals, or 0 */
} restater;

/* ---- Expressions ---- */

#define FIELD(name) routine_memory(self->out, WORD, CORE, 0, offsetof(xtensa_core, name))
#define SPECIAL(n)                                                                                 \
  routine_memory(self->out, WORD, CORE, 0, offsetof(xtensa_core, special) + sizeof(uint32_t) * (n))
#define FIRST read_register(self, self->step->first)
#define SECOND read_register(self, self->step->second)
#define RESULT read_register(self, self->step->result)
#define VALUE NUMBER(self->step->value)
#define AMOUNT (self->step->shift)
#define SHIFT NUMBER(AMOUNT)

/* ---- Statements ---- */

static routine_value home_of(restater *self, int which) {
  return routine_memory(self->out, WORD, WINDOW, 0, sizeof(uint32_t) * which);
}

static routine_value read_register(restater *self, int which) {
  return self->known[which] ? self->known[which] : home_of(self, which);
}

static bool wants_copies(const restater *self) {
  return self->cpu->translator.host->writer->wants_copies;
}

static void copy_register(restater *self, int which, routine_value value) {
  routine_set(self->out, FIRST_COPY + which, value);
  self->known[which] = VARIABLE(FIRST_COPY + which);
}

static void write_register(restater *self, int which, routine_value value) {
  uint32_t unused;
  self->known[which] = routine_is_number(self->out, value, &unused) ? value : 0;
  if (!self->known[which] && wants_copies(self)) copy_register(self, which, value);
  routine_store(self->out, home_of(self, which), self->known[which] ? self->known[which] : value);
}

static void forget_registers(restater *self) { th_zero(self->known, sizeof self->known); }

/* ---- Control ---- */

static void leave_for(restater *self, uint32_t step) {
  routine_set(self->out, ANSWER, NUMBER(step));
  routine_say(self->out, (routine_statement){DO_GO, self->block_count});
}

static void leave_if(restater *self, routine_value condition) {
  IF_RARELY(condition);
  leave_for(self, self->index);
  END();
}

static void leave_if_time_is_up(restater *self) {
  leave_if(self, OP(LT, VARIABLE(LEFT), NUMBER(self->step->cycles + 1)));
}

static void count_block(restater *self) {
  routine_set(self->out, LEFT, OP(ADD, VARIABLE(LEFT), NUMBER(-self->step->cycles)));
  routine_set(self->out, COUNT, OP(ADD, VARIABLE(COUNT), NUMBER(self->step->instructions)));
}

#define ENTRY_FIELD(name)                                                                          \
  routine_memory(self->out, WORD, BYTES, VARIABLE(OFFSET), offsetof(xtensa_entry, name))

/* Through the table of entries. `pc` is a number or ADDRESS. */
static void go_to_pc(restater *self, routine_value pc) {
  routine_value mixed = OP(ADD, OP(SHL, FIELD(room), NUMBER(__builtin_ctz(XTENSA_ENTRIES / 4))),
                           OP(XOR, OP(SHR, pc, NUMBER(XTENSA_ENTRY_MIX)), pc));
  count_block(self);
  routine_set(self->out, OFFSET,
              OP(SHL, OP(AND, mixed, NUMBER(XTENSA_ENTRIES - 1)),
                 NUMBER(__builtin_ctz(sizeof(xtensa_entry)))));
  routine_point(self->out, BYTES, FIELD(entries));
  IF_RARELY(OP(NE, pc, ENTRY_FIELD(pc)));
  routine_store(self->out, FIELD(pc), pc);
  leave_for(self, 0);
  END();
  if (self->cpu->translator.host->writer->goes_on) {
    routine_set(
        self->out, ANSWER,
        routine_memory(self->out, BYTE, BYTES, VARIABLE(OFFSET), offsetof(xtensa_entry, where)));
    routine_say(self->out, (routine_statement){DO_GO_ON, .place = ENTRY_FIELD(routine)});
    return;
  }
  uint32_t here = XTENSA_GO_ON | self->cpu->translator.routine_count << XTENSA_LABEL_BITS;
  routine_set(self->out, ANSWER, ENTRY_FIELD(where));
  IF(OP(LTU, OP(SUB, VARIABLE(ANSWER), NUMBER(here)), NUMBER(self->block_count)));
  routine_set(self->out, ANSWER, OP(SUB, VARIABLE(ANSWER), NUMBER(here)));
  routine_say(self->out, (routine_statement){DO_GO_TO_ANSWER});
  END();
  routine_say(self->out, (routine_statement){DO_GO, self->block_count});
}

static void go_to_goal(restater *self) {
  for (int i = 0; i < self->block_count; i++) {
    if (self->blocks[i] != self->step->link) continue;
    count_block(self);
    routine_say(self->out, (routine_statement){DO_GO, i});
    return;
  }
  go_to_pc(self, NUMBER(self->cpu->code.places[self->index].next));
}

static void go(restater *self) {
  leave_if_time_is_up(self);
  go_to_goal(self);
}

static void go_if(restater *self, routine_value condition) {
  routine_say(self->out,
              (routine_statement){self->step->link ? DO_IF : DO_IF_RARELY, .value = condition});
  go(self);
  END();
}

static void put_counts(restater *self) {
  routine_store(self->out, FIELD(left), VARIABLE(LEFT));
  routine_store(self->out, FIELD(counted), VARIABLE(COUNT));
}

static void take_state(restater *self) {
  routine_set(self->out, LEFT, FIELD(left));
  routine_set(self->out, COUNT, FIELD(counted));
  routine_point(self->out, WINDOW, FIELD(a));
  forget_registers(self);
}

static void call_helper(restater *self, int helper, uint32_t step_if_false) {
  put_counts(self);
  routine_say(self->out, (routine_statement){DO_CALL, helper, NUMBER(self->index)});
  take_state(self);
  IF_RARELY(OP(EQ, VARIABLE(ANSWER), ZERO));
  leave_for(self, step_if_false);
  END();
}

/* For a step that writes no register. It is cheaper than leaving, unless there are copies to spoil.
 */
static void help_if(restater *self, routine_value condition) {
  if (wants_copies(self)) {
    leave_if(self, condition);
    return;
  }
  restater before = *self;
  IF_RARELY(condition);
  call_helper(self, XTENSA_HELP_EXECUTE, 0);
  END();
  *self = before;
}

static void link_call(restater *self) {
  write_register(self, self->step->result, VALUE);
  if (!AMOUNT) return;
  routine_value others = OP(AND, SPECIAL(XTENSA_PS), NUMBER(~(3U << XTENSA_PS_CALLINC_SHIFT)));
  routine_store(self->out, SPECIAL(XTENSA_PS),
                OP(OR, others, NUMBER(AMOUNT << XTENSA_PS_CALLINC_SHIFT)));
}

/* For the steps that end a block with a jump, a call or a return. */
static void transfer_control(restater *self) {
  xtensa_kind kind = self->step->kind;
  bool direct = kind == XTENSA_JUMP || kind == XTENSA_CALL;
  leave_if_time_is_up(self);
  if (kind == XTENSA_RETW) call_helper(self, XTENSA_HELP_RETURN, self->index);
  if (!direct) routine_set(self->out, ADDRESS, kind == XTENSA_RETW ? FIELD(pc) : FIRST);
  if (kind == XTENSA_CALL || kind == XTENSA_CALL_INDIRECT) link_call(self);
  if (direct) {
    go_to_goal(self);
  } else {
    go_to_pc(self, VARIABLE(ADDRESS));
  }
}

static void begin_loop(restater *self) {
  uint32_t end = xtensa_loop_end(self->step);
  leave_if(self, OP(NE, OP(AND, SPECIAL(XTENSA_PS), NUMBER(XTENSA_PS_EXCM)), ZERO));
  routine_store(self->out, SPECIAL(XTENSA_LCOUNT), OP(SUB, FIRST, NUMBER(1)));
  routine_store(self->out, SPECIAL(XTENSA_LBEG), VALUE);
  routine_store(self->out, SPECIAL(XTENSA_LEND), NUMBER(end));
  routine_store(self->out, FIELD(loop_end), NUMBER(end));
  if (AMOUNT == XTENSA_LOOP_NOT_ZERO) go_if(self, OP(EQ, FIRST, ZERO));
  if (AMOUNT == XTENSA_LOOP_POSITIVE) go_if(self, OP(LT, FIRST, NUMBER(1)));
}

static void end_loop(restater *self) {
  IF(OP(NE, SPECIAL(XTENSA_LCOUNT), ZERO));
  IF(OP(EQ, FIELD(loop_end), VALUE));
  leave_if(self, OP(NE, SPECIAL(XTENSA_LBEG), NUMBER(xtensa_loop_begin(self->step))));
  leave_if_time_is_up(self);
  routine_store(self->out, SPECIAL(XTENSA_LCOUNT), OP(SUB, SPECIAL(XTENSA_LCOUNT), NUMBER(1)));
  go_to_goal(self);
  END();
  END();
}

/* ---- Loads and stores, as in xtensa_quick_bytes ---- */

typedef struct {
  routine_value address, data; /* the second is 0 for a load */
  unsigned size;
  routine_width width;
} access;

static void transfer(restater *self, access what, routine_value place) {
  if (what.data) {
    routine_store(self->out, place, what.data);
  } else {
    write_register(self, self->step->result, place);
  }
}

static routine_value guard_of(restater *self, routine_value index, uint32_t offset) {
  return OP(NE, routine_memory(self->out, BYTE, GUARDS, index, offset), ZERO);
}

/* Turning the offset moves any misalignment into its top bits, so one comparison tests both. */
static routine_value is_outside_ram(restater *self, access what) {
  const xtensa_memory *map = &self->cpu->memory;
  uint32_t offset = self->step->value - map->ram_address;
  routine_set(self->out, OFFSET, OP(ADD, what.address, NUMBER(offset)));
  return OP(GEU, OP(ROR, VARIABLE(OFFSET), NUMBER(what.size / 2)),
            NUMBER(map->ram_size / what.size));
}

static void access_ram(restater *self, access what) {
  if (what.data)
    leave_if(self, guard_of(self, OP(SHR, VARIABLE(OFFSET), NUMBER(XTENSA_GUARD_SHIFT)), 0));
  transfer(self, what, routine_memory(self->out, what.width, RAM, VARIABLE(OFFSET), 0));
}

static routine_value has_no_hint(restater *self, access what) {
  _Static_assert(sizeof(xtensa_hint) * 2 == XTENSA_HINT_BYTES, "a shift by 1 finds a hint");
  routine_set(self->out, ADDRESS, OP(ADD, what.address, VALUE));
  routine_set(self->out, OFFSET,
              OP(AND, OP(SHR, VARIABLE(ADDRESS), NUMBER(1)),
                 NUMBER((XTENSA_HINTS - 1) * sizeof(xtensa_hint))));
  size_t field = what.data ? offsetof(xtensa_hint, writable) : offsetof(xtensa_hint, readable);
  return OP(NE, OP(AND, VARIABLE(ADDRESS), NUMBER(xtensa_hint_mask(what.size))),
            routine_memory(self->out, WORD, DATA_CACHE, VARIABLE(OFFSET), field));
}

static void access_hinted(restater *self, access what) {
  routine_point(
      self->out, BYTES,
      routine_memory(self->out, WORD, DATA_CACHE, VARIABLE(OFFSET), offsetof(xtensa_hint, bytes)));
  routine_set(self->out, OFFSET, OP(AND, VARIABLE(ADDRESS), NUMBER(XTENSA_HINT_BYTES - 1)));
  transfer(self, what, routine_memory(self->out, what.width, BYTES, VARIABLE(OFFSET), 0));
}

/* False unless the address is a number, and in RAM. */
static bool access_known_ram(restater *self, access what) {
  const xtensa_memory *map = &self->cpu->memory;
  uint32_t offset;
  if (!routine_is_number(self->out, what.address, &offset)) return false;
  offset += self->step->value - map->ram_address;
  if (offset >= map->ram_size || offset % what.size) return false;
  if (what.data) leave_if(self, guard_of(self, 0, offset >> XTENSA_GUARD_SHIFT));
  transfer(self, what, routine_memory(self->out, what.width, RAM, 0, offset));
  return true;
}

/* It tries first what the step has been seen to reach. */
static void access_memory(restater *self) {
  static const routine_width widths[] = {[1] = BYTE, [2] = HALF, [4] = WORD};
  xtensa_kind kind = self->step->kind;
  access what = {FIRST, xtensa_is_store(kind) ? SECOND : 0, xtensa_access_size(kind)};
  what.width = kind == XTENSA_L16SI ? SIGNED_HALF : widths[what.size];
  if (access_known_ram(self, what)) return;
  if (AMOUNT & XTENSA_SEEN_OTHER) {
    call_helper(self, XTENSA_HELP_ACCESS, 0);
    return;
  }
  bool cached = AMOUNT & XTENSA_SEEN_CACHED;
  IF_RARELY(cached ? has_no_hint(self, what) : is_outside_ram(self, what));
  leave_if(self, cached ? is_outside_ram(self, what) : has_no_hint(self, what));
  (cached ? access_ram : access_hinted)(self, what);
  ELSE();
  (cached ? access_hinted : access_ram)(self, what);
  END();
}

/* Loads or stores of words, one after another and close together, as where registers are saved. */
typedef struct {
  int count;
  uint32_t lowest, highest; /* of their offsets from the one register */
} series;

static series series_at(const xtensa_step *first) {
  series found = {0, first->value, first->value};
  for (const xtensa_step *step = first;; step++) {
    if (step->kind != first->kind || step->first != first->first || step->shift ||
        step->result == first->first) {
      return found;
    }
    series wider = {found.count + 1, th_min((int)found.lowest, (int)step->value),
                    th_max((int)found.highest, (int)step->value)};
    if (wider.highest - wider.lowest >= 1 << XTENSA_GUARD_SHIFT) return found;
    found = wider;
  }
}

/* One test of the address, and at most two guards, do for all of a series that lies in RAM. */
static void access_series(restater *self, series words) {
  const xtensa_memory *map = &self->cpu->memory;
  const xtensa_step *steps = self->step;
  uint32_t index = self->index, span = words.highest - words.lowest;
  bool stores = xtensa_is_store(steps->kind);
  routine_set(self->out, OFFSET, OP(ADD, FIRST, NUMBER(words.lowest - map->ram_address)));
  IF_RARELY(OP(GEU, OP(ROR, VARIABLE(OFFSET), NUMBER(2)), NUMBER((map->ram_size - span) / 4)));
  for (int i = 0; i < words.count; i++) {
    self->step = steps + i;
    self->index = index + i;
    access_memory(self);
  }
  ELSE();
  self->index = index;
  for (uint32_t end = 0; stores && end < 2; end++) {
    routine_value offset = OP(ADD, VARIABLE(OFFSET), NUMBER(end * span));
    leave_if(self, guard_of(self, OP(SHR, offset, NUMBER(XTENSA_GUARD_SHIFT)), 0));
  }
  for (int i = 0; i < words.count; i++) {
    self->step = steps + i;
    self->index = index + i;
    transfer(self, (access){.data = stores ? SECOND : 0},
             routine_memory(self->out, WORD, RAM, VARIABLE(OFFSET), steps[i].value - words.lowest));
  }
  END();
}

/* Not where a copy would be made on only one of the two ways, or the address is known. */
static void access_some(restater *self) {
  const xtensa_step *step = self->step;
  bool may_join = xtensa_access_size(step->kind) == 4 && !wants_copies(self) &&
                  !self->known[step->first] && self->cpu->memory.ram_size >= XTENSA_PAGE;
  series words = may_join ? series_at(step) : (series){0};
  if (words.count > 1) {
    access_series(self, words);
  } else {
    access_memory(self);
  }
}

static void fetch_line(restater *self) {
  size_t hint = (self->step->value >> XTENSA_HINT_SHIFT) % XTENSA_HINTS * sizeof(xtensa_hint);
  help_if(self, OP(NE, routine_memory(self->out, WORD, CODE_CACHE, 0, hint), VALUE));
}

/* ---- Steps ---- */

#define SET_RESULT(name, meaning)                                                                  \
  case XTENSA_##name:                                                                              \
    return meaning;

/* Of a step in one of the tables of meanings.h. */
static routine_value meaning_of(restater *self) {
  switch (self->step->kind) { // NOLINTBEGIN(bugprone-branch-clone)
    XTENSA_RESULTS(SET_RESULT)
    XTENSA_QUOTIENTS(SET_RESULT)
    XTENSA_SHIFT_AMOUNTS(SET_RESULT)
    XTENSA_CONDITIONS(SET_RESULT)
  default:
    return 0;
  } // NOLINTEND(bugprone-branch-clone)
}

static void copy_operand(restater *self, int which) {
  if (which < XTENSA_UNUSED && !self->known[which] && wants_copies(self)) {
    copy_register(self, which, home_of(self, which));
  }
}

/* Returns false if the rest of the block is left to the interpreter. */
static bool restate_step(restater *self) {
  const xtensa_step *step = self->step;
  if (xtensa_within(step->kind, XTENSA_BEQ, XTENSA_S32I)) {
    copy_operand(self, step->first);
    copy_operand(self, step->second);
  }
  switch (step->kind) {
  case XTENSA_JUMP ... XTENSA_RETW:
    transfer_control(self);
    return false;
  case XTENSA_BEQ ... XTENSA_BT:
    go_if(self, meaning_of(self));
    return true;
  case XTENSA_L8UI ... XTENSA_L32I:
  case XTENSA_S8I ... XTENSA_S32I:
    access_some(self);
    return true;
  case XTENSA_L32R:
  case XTENSA_MULL ... XTENSA_MOVT:
    if (xtensa_within(step->kind, XTENSA_QUOU, XTENSA_REMS)) leave_if(self, OP(EQ, SECOND, ZERO));
    write_register(self, step->result, meaning_of(self));
    return true;
  case XTENSA_SSR ... XTENSA_SSAI:
    routine_store(self->out, SPECIAL(XTENSA_SAR), meaning_of(self));
    return true;
  case XTENSA_ENTRY:
    call_helper(self, XTENSA_HELP_ENTRY, self->index);
    return true;
  case XTENSA_LOOP:
    begin_loop(self);
    return true;
  case XTENSA_LOOP_END:
    end_loop(self);
    return true;
  case XTENSA_FETCH_LINE:
    fetch_line(self);
    return true;
  case XTENSA_MEMW:
    help_if(self, OP(LT, OP(SUB, VARIABLE(LEFT), NUMBER(step->cycles)), FIELD(left_at_barrier)));
    return true;
  case XTENSA_CHECK_STACK:
    leave_if(self, OP(LTU, read_register(self, XTENSA_STACK), FIELD(stack_lowest)));
    return true;
  default:
    if (xtensa_ends_block(step->kind)) {
      leave_for(self, self->index);
      return false;
    }
    call_helper(self, XTENSA_HELP_EXECUTE, 0);
    return true;
  }
}

void xtensa_restate(xtensa *cpu, const uint32_t *blocks, int count) {
  restater *self = &(restater){cpu, &cpu->translator.routine, blocks, count};
  routine_begin(self->out, count + 1);
  routine_point(self->out, RAM, FIELD(ram));
  routine_point(self->out, GUARDS, FIELD(guards));
  routine_point(self->out, CODE_CACHE, FIELD(code_cache));
  routine_point(self->out, DATA_CACHE, FIELD(data_cache));
  take_state(self);
  routine_say(self->out, (routine_statement){DO_GO_TO_ANSWER});
  for (int label = 0; label < count; label++) {
    routine_say(self->out, (routine_statement){DO_LABEL, label});
    forget_registers(self);
    self->index = blocks[label];
    do {
      self->step = &cpu->code.steps[++self->index];
    } while (restate_step(self));
  }
  routine_say(self->out, (routine_statement){DO_LABEL, count});
  put_counts(self);
  routine_say(self->out, (routine_statement){DO_RETURN});
}
