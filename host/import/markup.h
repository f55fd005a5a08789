/* Parses the JSON and the XML of maps and atlases. The job owns the results. */
#ifndef THIMBLE_IMPORT_MARKUP_H
#define THIMBLE_IMPORT_MARKUP_H

#include "job.h"

#include <expat.h>

json_t *import_parse_json(import_job *job, import_bytes text); /* from import_text */

typedef struct {
  XML_Parser parser;
  unsigned long blank_lines; /* at the start, which the parser has not seen */
} import_xml;

import_xml import_new_xml(import_job *job, void *context);                /* to set handlers on */
bool import_parse_xml(import_xml *xml, import_bytes file);                /* false at a mistake */
_Noreturn void import_refuse_xml(import_job *job, const import_xml *xml); /* names that mistake */

#endif
