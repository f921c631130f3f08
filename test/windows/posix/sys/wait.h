#pragma once

#define fork() (abort(), -1)
#define wait(status) abort()
