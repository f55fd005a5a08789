/* Writes a routine as x86-64 code.
 *
 * Variables and pointers each have a register, and expressions are worked out in EAX. What is
 * rarely run goes after the rest. Every jump has a 32-bit distance, so a first pass finds all the
 * places and a second writes the same code with the distances right. */
#include "language.h"

enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15, NONE };
static const uint8_t variables[FIRST_COPY] = {
    [ANSWER] = RSI, [LEFT] = R8, [COUNT] = R9, [ADDRESS] = R10, [OFFSET] = R11};
static const uint8_t pointers[ROUTINE_POINTERS] = {
    [CORE] = RBX,       [WINDOW] = RBP,     [RAM] = R12,  [GUARDS] = R13,
    [CODE_CACHE] = R14, [DATA_CACHE] = R15, [BYTES] = RDI};
/* RAX keeps the stack aligned for calls. */
static const uint8_t saved[] = {RBX, RBP, R12, R13, R14, R15, RAX};

/* Opcodes, with flags for their prefixes. */
// clang-format off
enum {
  TWO_BYTES = 0x100, LONG = 0x200, SHORT = 0x400, OF_BYTE = 0x800,
  PUSH = 0x50, POP = 0x58, ARITHMETIC_OF_BYTE = 0x80, ARITHMETIC_SMALL = 0x83, ARITHMETIC = 0x81,
  STORE = 0x89, LOAD = 0x8B, LEA = 0x8D, CDQ = 0x99, SET_TO = 0xB8, SHIFT_BY = 0xC1,
  RET = 0xC3, STORE_NUMBER = 0xC7, SHIFT_BY_CL = 0xD3, JUMP = 0xE9, WIDE = 0xF7, INDIRECT = 0xFF,
  MOVE_IF = TWO_BYTES | 0x40, JUMP_IF = TWO_BYTES | 0x80, SET_IF = TWO_BYTES | 0x90,
  MULTIPLY = TWO_BYTES | 0xAF, BSR = TWO_BYTES | 0xBD,
};
/* What picks an operation within its group of opcodes, or a comparison's condition code. */
enum { COMPARE = 7, CALL_TO = 2, JUMP_TO = 4 };
static const uint8_t selectors[OP_COUNT] = {
    [OP_ADD] = 0, [OP_OR] = 1, [OP_AND] = 4, [OP_SUB] = 5, [OP_XOR] = 6,
    [OP_ROR] = 1, [OP_SHL] = 4, [OP_SHR] = 5, [OP_SAR] = 7,
    [OP_HIGHU] = 4, [OP_HIGHS] = 5, [OP_DIVU] = 6, [OP_REMU] = 6, [OP_DIVS] = 7, [OP_REMS] = 7,
    [OP_LTU] = 2, [OP_GEU] = 3, [OP_EQ] = 4, [OP_NE] = 5, [OP_LT] = 12, [OP_GE] = 13};
static const uint16_t loads[] = {
    [WORD] = LOAD, [BYTE] = TWO_BYTES | 0xB6, [HALF] = TWO_BYTES | 0xB7,
    [SIGNED_HALF] = TWO_BYTES | 0xBF};
// clang-format on
static const uint16_t stores[] = {[WORD] = STORE, [BYTE] = OF_BYTE | 0x88, [HALF] = SHORT | STORE};

typedef struct {
  enum { IN_REGISTER, IN_MEMORY, A_NUMBER } kind;
  uint8_t base, index;
  uint32_t value;
} operand;

static const operand nowhere = {A_NUMBER};

/* An IF that is open. */
typedef struct {
  bool moved;     /* its first part went among the rare code */
  uint32_t jump;  /* the end of the jump that is to land at its next ELSE or END, or 0 */
  operand in_eax; /* the writer's, at that jump */
} branch;

enum { IF_DEPTH_MAX = 8 };
typedef struct {
  const routine *source;
  uint8_t *code;
  uint32_t at, other_at; /* in the common code and the rare, or the other way round */
  bool in_rare, has_table;
  uint32_t labels[ROUTINE_LABELS_MAX], table;
  operand in_eax; /* the word that the last instruction stored from EAX, or `nowhere` */
  branch open[IF_DEPTH_MAX];
  int depth;
} writer;

/* ---- Encoding ---- */

static void put(writer *out, uint8_t byte) {
  if (out->at < ROUTINE_BYTES_MAX) out->code[out->at] = byte;
  out->at++;
  out->in_eax = nowhere;
}

static void put_word(writer *out, uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8) {
    put(out, word >> shift);
  }
}

static operand in_register(int number) { return (operand){IN_REGISTER, number, NONE}; }
static operand number(uint32_t value) { return (operand){A_NUMBER, .value = value}; }
static bool is_small(uint32_t value) { return value + 128 < 256; }

static void put_opcode(writer *out, unsigned opcode, int first, operand other) {
  unsigned rex =
      (opcode & LONG ? 8 : 0) | (first & 8) >> 1 | (other.index & 8) >> 2 | other.base >> 3;
  if (opcode & SHORT) put(out, 0x66);
  if (rex || opcode & OF_BYTE) put(out, 0x40 | rex);
  if (opcode & TWO_BYTES) put(out, 0x0F);
  put(out, opcode);
}

/* `first` is a register or a selector. */
static void encode(writer *out, unsigned opcode, int first, operand other) {
  enum { WITH_INDEX = 4, SMALL_OFFSET = 0x40, LARGE_OFFSET = 0x80, DIRECT = 0xC0 };
  put_opcode(out, opcode, first, other);
  unsigned middle = first % 8 << 3;
  if (other.kind == IN_REGISTER) {
    put(out, DIRECT | middle | other.base % 8);
    return;
  }
  bool indexed = other.index != NONE || other.base % 8 == WITH_INDEX;
  put(out, (is_small(other.value) ? SMALL_OFFSET : LARGE_OFFSET) | middle |
               (indexed ? WITH_INDEX : other.base % 8));
  if (indexed) put(out, (other.index == NONE ? WITH_INDEX : other.index % 8) << 3 | other.base % 8);
  if (is_small(other.value)) {
    put(out, other.value);
  } else {
    put_word(out, other.value);
  }
}

/* For the opcodes that have their register in their low bits. */
static void encode_short(writer *out, unsigned opcode, int target) {
  put_opcode(out, opcode + target % 8, 0, in_register(target));
}

static bool is_same_word(operand a, operand b) {
  return a.kind == IN_MEMORY && b.kind == IN_MEMORY && a.base == b.base && a.index == b.index &&
         a.value == b.value;
}

/* For the very next instruction: reading back what was just stored takes several cycles. */
static operand nearest(const writer *out, operand source) {
  return is_same_word(source, out->in_eax) ? in_register(RAX) : source;
}

static void move(writer *out, int target, operand source) {
  source = nearest(out, source);
  if (source.kind == A_NUMBER) {
    encode_short(out, SET_TO, target);
    put_word(out, source.value);
  } else if (source.kind == IN_MEMORY || source.base != target) {
    encode(out, LOAD, target, source);
  }
}

/* One of the two must be a register, or the second a number. */
static void arithmetic(writer *out, int selector, operand first, operand second) {
  if (second.kind != A_NUMBER) {
    encode(out, selector << 3 | 3, first.base, second);
  } else if (is_small(second.value)) {
    encode(out, ARITHMETIC_SMALL, selector, first);
    put(out, second.value);
  } else {
    encode(out, ARITHMETIC, selector, first);
    put_word(out, second.value);
  }
}

static void shift(writer *out, unsigned size, routine_operation operation, operand count) {
  if (count.kind != A_NUMBER) move(out, RCX, count);
  encode(out, size | (count.kind == A_NUMBER ? SHIFT_BY : SHIFT_BY_CL), selectors[operation],
         in_register(RAX));
  if (count.kind == A_NUMBER) put(out, count.value);
}

/* Returns where it ends. */
static uint32_t jump(writer *out, unsigned opcode, uint32_t goal) {
  put_opcode(out, opcode, 0, in_register(RAX));
  put_word(out, goal - out->at - 4);
  return out->at;
}

static void land(writer *out, uint32_t jump_end) {
  uint32_t distance = out->at - jump_end;
  if (jump_end <= ROUTINE_BYTES_MAX) th_copy(out->code + jump_end - 4, &distance, 4);
}

/* ---- Expressions ---- */

// NOLINTBEGIN(misc-no-recursion): as deep as an expression in meanings.h
static void compute(writer *out, routine_value value);

/* Whether an instruction can take it as it is. */
static bool is_operand(const writer *out, routine_value value) {
  const routine_node *node = &out->source->nodes[value];
  if (node->kind != NODE_MEMORY) return node->kind <= NODE_VARIABLE;
  return node->width == WORD && (!node->a || out->source->nodes[node->a].kind == NODE_VARIABLE);
}

static operand place_of(writer *out, const routine_node *node) {
  const routine_node *index = &out->source->nodes[node->a];
  operand place = {IN_MEMORY, pointers[node->pointer], NONE, node->value};
  if (!node->a) return place;
  if (index->kind != NODE_VARIABLE) compute(out, node->a);
  place.index = index->kind == NODE_VARIABLE ? variables[index->value] : RAX;
  return place;
}

/* Computes it into EAX if it must. */
static operand operand_of(writer *out, routine_value value) {
  const routine_node *node = &out->source->nodes[value];
  if (!is_operand(out, value)) {
    compute(out, value);
    return in_register(RAX);
  }
  if (node->kind == NODE_NUMBER) return number(node->value);
  return node->kind == NODE_VARIABLE ? in_register(variables[node->value]) : place_of(out, node);
}

/* These keep a value, on the stack if need be, while others are computed. Neither changes flags. */
static void set_aside(writer *out, routine_value value) {
  if (is_operand(out, value)) return;
  compute(out, value);
  encode_short(out, PUSH, RAX);
}

static operand take_back(writer *out, routine_value value, int spare) {
  if (is_operand(out, value)) return operand_of(out, value);
  encode_short(out, POP, spare);
  return in_register(spare);
}

static operand not_a_number(writer *out, operand given, int spare) {
  if (given.kind != A_NUMBER) return given;
  move(out, spare, given);
  return in_register(spare);
}

/* Returns the condition code. */
static unsigned compare(writer *out, routine_value value) {
  const routine_node *node = &out->source->nodes[value];
  const routine_node *left = &out->source->nodes[node->a], *right = &out->source->nodes[node->b];
  if (left->kind == NODE_MEMORY && left->width == BYTE && right->kind == NODE_NUMBER &&
      (node->operation == OP_EQ || node->operation == OP_NE) && right->value <= UINT8_MAX) {
    encode(out, ARITHMETIC_OF_BYTE, COMPARE, place_of(out, left));
    put(out, right->value);
    return selectors[node->operation];
  }
  set_aside(out, node->b);
  operand first = nearest(out, operand_of(out, node->a));
  operand second = take_back(out, node->b, RCX);
  if (first.kind == A_NUMBER || (first.kind == IN_MEMORY && second.kind != A_NUMBER)) {
    move(out, RAX, first);
    first = in_register(RAX);
  }
  arithmetic(out, COMPARE, first, second);
  return selectors[node->operation];
}

/* Division and the high multiplies work on EDX and EAX together. */
static void compute_wide(writer *out, routine_operation operation, operand second) {
  if (operation == OP_DIVU || operation == OP_REMU) move(out, RDX, number(0));
  if (operation == OP_DIVS || operation == OP_REMS) put(out, CDQ);
  encode(out, WIDE, selectors[operation], not_a_number(out, second, RCX));
  if (operation != OP_DIVU && operation != OP_DIVS) move(out, RAX, in_register(RDX));
}

static void count_leading_zeros(writer *out) {
  move(out, RCX, number(63));
  encode(out, BSR, RAX, in_register(RAX));
  encode(out, MOVE_IF + selectors[OP_EQ], RAX, in_register(RCX));
  arithmetic(out, selectors[OP_XOR], in_register(RAX), number(31));
}

static bool is_commutative(routine_operation operation) {
  return operation == OP_ADD || operation == OP_AND || operation == OP_OR || operation == OP_XOR;
}

static bool is_in_eax(writer *out, routine_value value) {
  return is_operand(out, value) && is_same_word(operand_of(out, value), out->in_eax);
}

static void compute_operation(writer *out, routine_value value) {
  const routine_node *node = &out->source->nodes[value];
  if (node->operation >= OP_EQ) {
    encode(out, SET_IF + compare(out, value), 0, in_register(RAX));
    encode(out, loads[BYTE], RAX, in_register(RAX));
    return;
  }
  if (is_commutative(node->operation) && is_in_eax(out, node->b) && is_operand(out, node->a)) {
    arithmetic(out, selectors[node->operation], in_register(RAX), operand_of(out, node->a));
    return;
  }
  set_aside(out, node->b);
  compute(out, node->a);
  operand second = take_back(out, node->b, RCX);
  switch (node->operation) {
  case OP_MUL:
    encode(out, MULTIPLY, RAX, not_a_number(out, second, RCX));
    break;
  case OP_SHL ... OP_ROR:
    shift(out, 0, node->operation, second);
    break;
  case OP_DIVU ... OP_HIGHS:
    compute_wide(out, node->operation, second);
    break;
  case OP_CLZ:
    count_leading_zeros(out);
    break;
  default:
    arithmetic(out, selectors[node->operation], in_register(RAX), second);
  }
}

static void compute_choice(writer *out, const routine_node *node) {
  set_aside(out, node->b);
  set_aside(out, node->c);
  unsigned condition = compare(out, node->a);
  move(out, RAX, take_back(out, node->c, RAX));
  encode(out, MOVE_IF + condition, RAX, not_a_number(out, take_back(out, node->b, RCX), RCX));
}

static void compute_funnel(writer *out, const routine_node *node) {
  set_aside(out, node->c);
  set_aside(out, node->b);
  compute(out, node->a);
  shift(out, LONG, OP_SHL, number(32));
  move(out, RDX, take_back(out, node->b, RDX));
  encode(out, LONG | selectors[OP_OR] << 3 | 3, RAX, in_register(RDX));
  shift(out, LONG, OP_SHR, take_back(out, node->c, RCX));
}

static void compute(writer *out, routine_value value) {
  const routine_node *node = &out->source->nodes[value];
  if (is_operand(out, value)) {
    move(out, RAX, operand_of(out, value));
  } else if (node->kind == NODE_MEMORY) {
    encode(out, loads[node->width], RAX, place_of(out, node));
  } else if (node->kind == NODE_OPERATION) {
    compute_operation(out, value);
  } else if (node->kind == NODE_CHOICE) {
    compute_choice(out, node);
  } else {
    compute_funnel(out, node);
  }
}
// NOLINTEND(misc-no-recursion)

/* ---- Statements ---- */

static void set_variable(writer *out, int variable, routine_value value) {
  const routine_node *node = &out->source->nodes[value];
  const routine_node *nodes = out->source->nodes;
  bool is_sum = node->kind == NODE_OPERATION && node->operation == OP_ADD &&
                nodes[node->b].kind == NODE_NUMBER;
  operand source = nearest(out, operand_of(out, is_sum ? node->a : value));
  if (is_sum && source.kind == IN_REGISTER) {
    encode(out, LEA, variables[variable],
           (operand){IN_MEMORY, source.base, NONE, nodes[node->b].value});
    return;
  }
  move(out, variables[variable], source);
  if (is_sum) {
    arithmetic(out, selectors[OP_ADD], in_register(variables[variable]), operand_of(out, node->b));
  }
}

static void store(writer *out, const routine_node *place, routine_value value) {
  operand source = operand_of(out, value);
  if (source.kind == A_NUMBER && place->width == WORD) {
    encode(out, STORE_NUMBER, 0, place_of(out, place));
    put_word(out, source.value);
    return;
  }
  if (source.kind != IN_REGISTER) move(out, RAX, source);
  int from = source.kind == IN_REGISTER ? source.base : RAX;
  operand target = place_of(out, place);
  encode(out, stores[place->width], from, target);
  if (from == RAX && place->width == WORD) out->in_eax = target;
}

static void change_sides(writer *out) {
  uint32_t at = out->at;
  out->at = out->other_at;
  out->other_at = at;
  out->in_rare = !out->in_rare;
  out->in_eax = nowhere;
}

static void begin_if(writer *out, const routine_statement *statement) {
  unsigned condition = compare(out, statement->value);
  if (statement->kind == DO_IF_RARELY && !out->in_rare) {
    jump(out, JUMP_IF + condition, out->other_at);
    change_sides(out);
    out->open[out->depth++] = (branch){.moved = true};
  } else {
    out->open[out->depth++] = (branch){.jump = jump(out, JUMP_IF + (condition ^ 1), 0)};
  }
}

/* Ends the first part of an IF with a jump, and goes on to where its second part belongs. */
static void begin_else(writer *out) {
  branch *open = &out->open[out->depth - 1];
  operand in_eax = out->in_eax;
  uint32_t to_end = jump(out, JUMP, 0);
  if (open->moved) {
    change_sides(out);
  } else {
    land(out, open->jump);
  }
  *open = (branch){.jump = to_end, .in_eax = in_eax};
}

static void end_if(writer *out) {
  if (out->open[out->depth - 1].moved) begin_else(out);
  const branch *open = &out->open[--out->depth];
  land(out, open->jump);
  if (!is_same_word(open->in_eax, out->in_eax)) out->in_eax = nowhere;
}

/* Through the table of jumps at RAX, which are eight bytes apart. */
static void go_through_table(writer *out) {
  const uint8_t to_entry[] = {0x48, LEA, 0x04, 0xF0}; /* LEA RAX, [RAX + 8 * RSI] */
  for (size_t i = 0; i < sizeof to_entry; i++) {
    put(out, to_entry[i]);
  }
  encode(out, INDIRECT, JUMP_TO, in_register(RAX));
}

/* The table follows the first of these, so routines that start alike have it in the same place. */
static void go_to_answer(writer *out) {
  const uint8_t to_table[] = {0x48, LEA, 0x05}; /* LEA RAX, [RIP + ...] */
  for (size_t i = 0; i < sizeof to_table; i++) {
    put(out, to_table[i]);
  }
  put_word(out, out->table - out->at - 4);
  go_through_table(out);
  if (out->has_table) return;
  out->has_table = true;
  out->table = out->at;
  for (int i = 0; i < out->source->label_count; i++) {
    jump(out, JUMP, out->labels[i]);
    out->at += 3;
  }
}

static void call(writer *out, const routine_statement *statement) {
  uint64_t helper = (uintptr_t)out->source->helpers[statement->number];
  move(out, RSI, operand_of(out, statement->value));
  encode(out, LONG | LOAD, RDI, in_register(pointers[CORE]));
  encode_short(out, LONG | SET_TO, RAX);
  put_word(out, helper);
  put_word(out, helper >> 32);
  encode(out, INDIRECT, CALL_TO, in_register(RAX));
  move(out, variables[ANSWER], in_register(RAX));
}

static void put_return(writer *out) {
  for (int i = TH_COUNT(saved) - 1; i >= 0; i--) {
    encode_short(out, POP, saved[i]);
  }
  move(out, RAX, in_register(variables[ANSWER]));
  put(out, RET);
}

static void put_statement(writer *out, const routine_statement *statement) {
  const routine_node *place = &out->source->nodes[statement->place];
  switch (statement->kind) {
  case DO_SET:
    set_variable(out, statement->number, statement->value);
    break;
  case DO_STORE:
    store(out, place, statement->value);
    break;
  case DO_POINT:
    encode(out, LONG | LOAD, pointers[statement->number], place_of(out, place));
    break;
  case DO_IF:
  case DO_IF_RARELY:
    begin_if(out, statement);
    break;
  case DO_ELSE:
    begin_else(out);
    break;
  case DO_END:
    end_if(out);
    break;
  case DO_LABEL:
    out->labels[statement->number] = out->at;
    break;
  case DO_GO:
    jump(out, JUMP, out->labels[statement->number]);
    break;
  case DO_GO_TO_ANSWER:
    go_to_answer(out);
    break;
  case DO_GO_ON:
    move(out, RAX, number(out->table));
    encode(out, LONG | selectors[OP_ADD] << 3 | 3, RAX, place_of(out, place));
    go_through_table(out);
    break;
  case DO_CALL:
    call(out, statement);
    break;
  default:
    put_return(out);
  }
}

static void put_routine(writer *out) {
  out->has_table = false;
  for (int i = 0; i < TH_COUNT(saved); i++) {
    encode_short(out, PUSH, saved[i]);
  }
  encode(out, LONG | LOAD, pointers[CORE], in_register(RDI));
  encode(out, LOAD, RSI, in_register(RSI)); /* clears its upper half */
  for (int i = 0; i < out->source->statement_count; i++) {
    put_statement(out, &out->source->statements[i]);
  }
}

static uint32_t write_code(const routine *source, uint8_t *code) {
  writer out = {source};
  out.code = code;
  put_routine(&out);
  out.other_at = out.at;
  out.at = 0;
  put_routine(&out);
  return out.other_at;
}

const routine_writer routine_writer_x86_64 = {.goes_on = true, .write = write_code};
