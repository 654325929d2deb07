// Jest has one time limit for all its projects, and a test that creates clusters needs a longer one.
import { jest } from '@jest/globals'

jest.setTimeout(400_000)
