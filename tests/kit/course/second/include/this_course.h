/* A course with no provided functions, programs or shared model code. */
#define COURSE_TITLE "The Help Desk"
#define COURSE_NAME "desk"
#define COURSE_HEADER "desk.h"
#define COURSE_FILE "include/desk.h"
#define COURSE_PROVIDED ""
#define COURSE_PROGRAMS ""
#define COURSE_FINALE ""
